/* A document as TeX. */
#include "markup/document.h"

void put_tex_escaped(const char *text, Buffer *out)
{
    static const char *const escapes[256] = {
        ['#'] = "\\#", ['%'] = "\\%", ['&'] = "\\&",   ['_'] = "\\_", ['$'] = "\\$", ['\\'] = "\\textbackslash{}",
        ['{'] = "\\{", ['}'] = "\\}", ['^'] = "\\^{}", ['<'] = "$<$", ['>'] = "$>$", ['~'] = "\\~{}"};
    for (const char *at = text; *at; at++) {
        if (starts_with(at, "<=") || starts_with(at, ">="))
            put(out, *at++ == '<' ? "$\\le$" : "$\\ge$");
        else if (escapes[(uint8_t)*at])
            put(out, escapes[(uint8_t)*at]);
        else
            put_bytes(out, at, 1);
    }
}

static void put_code(const Element *node, Buffer *out)
{
    SCOPED Buffer code = {0};
    put_inner_text(node, &code);
    put(out, "\n");
    for (Span rest = span_of(&code); rest.at < rest.end;) {
        Span line = take_line(&rest);
        SCOPED Buffer text = {0};
        put_bytes(&text, line.at, span_length(line));
        put(out, "\\noindent\\texttt{");
        put_tex_escaped(text.data, out);
        put(out, "}\\par\n");
    }
    put(out, "\n");
}

static int widest_row(const Element *node)
{
    int cells = 0, widest = 0;
    FOR_EACH_CHILD (child, node) {
        cells += has_tag(child, "td") || has_tag(child, "th");
        widest = MAX(widest, widest_row(child));
    }
    return MAX(cells, widest);
}

static bool has_later_cell(const Element *node)
{
    while ((node = node->next) && !has_tag(node, "td") && !has_tag(node, "th"))
        ;
    return node != NULL;
}

/* The TeX before and after an element. */
static const char *const *marks_of(const Element *node)
{
    static const char *const marks[][3] = {{"p div", "", "\n\n"},
                                           {"h1 h2 h3 h4 h5 h6", "\\section*{", "}\n"},
                                           {"b strong", "\\textbf{", "}"},
                                           {"i em var", "\\emph{", "}"},
                                           {"code tt kbd samp", "\\texttt{", "}"},
                                           {"sup", "\\textsuperscript{", "}"},
                                           {"sub", "\\textsubscript{", "}"},
                                           {"br", "\\newline ", ""},
                                           {"ul", "\\begin{itemize}\n", "\\end{itemize}\n"},
                                           {"ol", "\\begin{enumerate}\n", "\\end{enumerate}\n"},
                                           {"li", "\\item ", "\n"},
                                           {"center", "\\begin{center}\n", "\\end{center}\n"},
                                           {"table", "", "\\end{tabular}\n\n"},
                                           {"tr", "", " \\\\ \\hline\n"},
                                           {"", "", ""}};
    for (size_t i = 0; i + 1 < COUNT_OF(marks); i++)
        if (is_one_of(span_of_text(node->tag), marks[i][0]))
            return marks[i] + 1;
    return marks[COUNT_OF(marks) - 1] + 1;
}

static void put_nodes(const Element *node, Addresses addresses, Buffer *out);

static void put_element(const Element *node, Addresses addresses, Buffer *out)
{
    if (has_tag(node, "table")) {
        put(out, "\\begin{tabular}{|");
        for (int column = widest_row(node); column > 0; column--)
            put(out, "l|");
        put(out, "}\n\\hline\n");
    }
    put(out, marks_of(node)[0]);
    put_nodes(node->first, addresses, out);
    put(out, (has_tag(node, "td") || has_tag(node, "th")) && has_later_cell(node) ? " & " : marks_of(node)[1]);
}

static void put_nodes(const Element *node, Addresses addresses, Buffer *out)
{
    for (; node; node = node->next) {
        SCOPED Buffer address = {0};
        if (has_tag(node, "") && !(strcmp(node->text, "\n") == 0 && (!node->next || node->next->is_block)))
            put_tex_escaped(node->text, out);
        else if (has_tag(node, "math"))
            putf(out, node->is_block ? "$$%s$$" : "$%s$", node->text);
        else if (has_tag(node, "pre"))
            put_code(node, out);
        else if (has_tag(node, "img") && addresses.find(addresses.context, node->text, &address))
            putf(out, "\\includegraphics[width=0.6\\textwidth]{%s}", address.data);
        else
            put_element(node, addresses, out);
    }
}

void put_document_tex(const Document *document, Addresses addresses, Buffer *out)
{
    put_nodes(document->first, addresses, out);
}
