/* The TeX of an ICPC statement, as HTML. A command that is not known here leaves its arguments as text. */
#include "base/markup.h"
#include "markup/document.h"

enum { DEEPEST_GROUP = 40 };

typedef struct {
    const char *at, *end;
    Buffer *out;
    int depth, tables;
} Converter;

static void put_escaped_span(Span text, Buffer *out)
{
    SCOPED Buffer copy = {0};
    put_bytes(&copy, text.at, span_length(text));
    put_escaped(out, copy.data);
}

/* What stands between a pair of marks, if one opens here. */
static Span take_enclosed(Converter *converter, char opener, char closer)
{
    const char *start = converter->at + strspn(converter->at, " *"), *at = start;
    for (int depth = 0; *start == opener && at < converter->end; at++) {
        depth += (*at == opener) - (*at == closer);
        if (depth == 0)
            break;
    }
    if (at == start)
        return (Span){start, start};
    converter->at = at + (at < converter->end);
    return (Span){start + 1, at};
}

static Span take_argument(Converter *converter)
{
    take_enclosed(converter, '[', ']');
    return take_enclosed(converter, '{', '}');
}

static Span take_up_to(Converter *converter, const char *closer)
{
    const char *start = converter->at, *end = memmem(start, (size_t)(converter->end - start), closer, strlen(closer));
    converter->at = end ? end + strlen(closer) : converter->end;
    return (Span){start, end ? end : converter->end};
}

static void convert(Converter *converter);

static void put_within(Converter *converter, const char *tag, Span tex)
{
    putf(converter->out, "<%s>", tag);
    if (converter->depth < DEEPEST_GROUP)
        convert(&(Converter){tex.at, tex.end, converter->out, converter->depth + 1, 0});
    putf(converter->out, "</%s>", tag);
}

static void put_formula(Buffer *out, const char *before, Span tex, const char *after, bool is_display)
{
    putf(out, "<span class=\"%s\" data-tex=\"%s", is_display ? "display" : "", before);
    put_escaped_span(tex, out);
    putf(out, "%s\"></span>", after);
}

static void put_picture(Buffer *out, Span name)
{
    put(out, "<img src=\"");
    put_escaped_span(name, out);
    put(out, "\">");
}

static void convert_environment(Converter *converter, bool begins)
{
    Buffer *out = converter->out;
    Span name = take_enclosed(converter, '{', '}');
    SCOPED Buffer closer = {0};
    putf(&closer, "\\end{%.*s}", SPAN(name));
    if (begins && is_one_of(name, "verbatim lstlisting")) {
        put(out, "<pre>");
        put_escaped_span(take_up_to(converter, closer.data), out);
        put(out, "</pre>");
    } else if (begins && is_one_of(name, "equation equation* align align* displaymath eqnarray eqnarray*")) {
        put_formula(out, "\\begin{aligned}", take_up_to(converter, closer.data), "\\end{aligned}", true);
    } else if (span_is(name, "tabular")) {
        converter->tables += begins ? 1 : -1;
        put(out, begins ? "<table><tr><td>" : "</table>");
    } else {
        const char *tag = span_is(name, "itemize")           ? "ul"
                          : span_is(name, "enumerate")       ? "ol"
                          : is_one_of(name, "center figure") ? "center"
                                                             : "div";
        putf(out, "<%s%s>", begins ? "" : "/", tag);
    }
    if (begins)
        take_enclosed(converter, '[', ']');
    for (int i = 0; i < 2 && begins && is_one_of(name, "tabular minipage wrapfigure subfigure"); i++)
        take_enclosed(converter, '{', '}');
}

static void convert_command(Converter *converter, Span name)
{
    static const char *const tags[][2] = {{"section subsection subsubsection", "h2"},
                                          {"textbf paragraph", "b"},
                                          {"emph textit textsl", "i"},
                                          {"texttt", "code"},
                                          {"underline", "u"},
                                          {"caption", "p"},
                                          {"textsuperscript", "sup"},
                                          {"textsubscript", "sub"}};
    static const char *const words[][2] = {
        {"item", "<li>"}, {"par", "<p>"}, {"newline", "<br>"}, {"ldots dots", "…"}, {"textbackslash", "\\"}};
    Buffer *out = converter->out;
    for (size_t i = 0; i < COUNT_OF(tags); i++)
        if (is_one_of(name, tags[i][0]))
            put_within(converter, tags[i][1], take_argument(converter));
    for (size_t i = 0; i < COUNT_OF(words); i++)
        put(out, is_one_of(name, words[i][0]) ? words[i][1] : "");
    if (is_one_of(name, "begin end")) {
        convert_environment(converter, span_is(name, "begin"));
    } else if (span_is(name, "includegraphics")) {
        put_picture(out, take_argument(converter));
    } else if (span_is(name, "illustration")) {
        take_argument(converter);
        put_picture(out, take_argument(converter));
        put_within(converter, "p", take_argument(converter));
    } else if (span_is(name, "verb") && converter->at < converter->end) {
        const char mark[] = {*converter->at++, '\0'};
        put(out, "<code>");
        put_escaped_span(take_up_to(converter, mark), out);
        put(out, "</code>");
    } else if (is_one_of(name, "problemname label ref vspace hspace href cline")) {
        take_argument(converter);
    }
}

static void convert_backslash(Converter *converter)
{
    Span name = {converter->at + 1, converter->at + 1};
    while (name.end < converter->end && isalpha((unsigned char)*name.end))
        name.end++;
    converter->at = name.end + (span_length(name) == 0 && name.end < converter->end);
    if (span_length(name) > 0)
        convert_command(converter, name);
    else if (*name.at == '\\')
        put(converter->out, converter->tables > 0 ? "<tr><td>" : "<br>");
    else if (*name.at == '$')
        put(converter->out, "<span class=\"literal\">$</span>");
    else if (*name.at && strchr("%&#_{} ", *name.at))
        put_escaped_span((Span){name.at, converter->at}, converter->out);
}

static bool convert_mark(Converter *converter)
{
    static const char *const marks[][2] = {{"``", "“"}, {"''", "”"}, {"`", "‘"}, {"---", "—"},     {"--", "–"},
                                           {"~", " "},  {"{", ""},   {"}", ""},  {"\n\n", "\n<p>"}};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (starts_with(converter->at, marks[i][0])) {
            put(converter->out, marks[i][1]);
            converter->at += strlen(marks[i][0]);
            return true;
        }
    }
    return false;
}

static void convert(Converter *converter)
{
    while (converter->at < converter->end) {
        const char *at = converter->at;
        Formula formula = formula_at((Span){at, converter->end});
        if (formula.end) {
            put_formula(converter->out, "", formula.tex, "", formula.is_display);
            converter->at = formula.end;
        } else if (*at == '\\') {
            convert_backslash(converter);
        } else if (*at == '%') {
            take_up_to(converter, "\n");
        } else if (*at == '&' && converter->tables > 0) {
            put(converter->out, "<td>");
            converter->at++;
        } else if (!convert_mark(converter)) {
            put_escaped_span((Span){at, ++converter->at}, converter->out);
        }
    }
}

void put_tex_as_html(const char *tex, Buffer *out)
{
    convert(&(Converter){tex, tex + strlen(tex), out, 0, 0});
}
