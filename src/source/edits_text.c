/* Edits of a quotation: its formats, its spacing, and its words, which may be taken from a right output. No number is
 * taken from there, as that would only fit the program to one test. */
#include "source/edits.h"

enum { MOST_CONVERSIONS = 8, LONGEST_TEXT = 60, MOST_ANSWER_LINES = 4 };

typedef struct {
    const Token *token;
    Edits *edits;
    bool takes_any_length; /* as a character in C does not */
    Buffer inner;
    Span conversions[MOST_CONVERSIONS];
    size_t count;
} Quotation;

static void propose(const Quotation *quotation, Likelihood likelihood, const Buffer *text)
{
    const Token *token = quotation->token;
    if (quotation->takes_any_length || text->length == 1 + (*buffer_text(text) == '\\'))
        add_edit(quotation->edits, token->text, token->line, likelihood, "%c%s%c", *token->text.at, buffer_text(text),
                 *token->text.at);
}

static void find_conversions(Quotation *quotation)
{
    for (const char *at = buffer_text(&quotation->inner);
         (at = strchr(at, '%')) && quotation->count < MOST_CONVERSIONS;) {
        const char *letter = at + 1 + strspn(at + 1, "-+ 0123456789.lhLI");
        if (*letter && strchr("diufgecs", *letter))
            quotation->conversions[quotation->count++] = (Span){at, letter + 1};
        at = letter + (*letter != '\0');
    }
}

static void replace_pieces(const Quotation *quotation)
{
    static const char *const changes[][2] = {
        {"%d", "%lld"}, {"%lld", "%d"},  {"%f", "%lf"},    {"%lf", "%f"}, {"%I64d", "%lld"}, {" ", ""},
        {" ", "\\n"},   {"\\n", " "},    {"\\n", ""},      {"%c", " %c"}, {",", ", "},       {"/n", "\\n"},
        {"%d", "%c"},   {"%c", "%d"},    {",", " "},       {"\\t", " "},  {" ", "\\t"},      {"%d", "%02d"},
        {"%2", "%02"},  {"%d%", "%d %"}, {"%s", "%[^\\n]"}};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        SCOPED Buffer changed = {0};
        put_replacing(&changed, buffer_text(&quotation->inner), changes[i][0], changes[i][1]);
        propose(quotation, SOMETIMES, &changed);
    }
}

/* NO, No and no. */
static void change_case(const Quotation *quotation)
{
    SCOPED Buffer text = {0};
    put(&text, buffer_text(&quotation->inner));
    for (size_t capitals = 0; capitals < 3 && isalpha((unsigned char)*buffer_text(&text)); capitals++) {
        for (size_t i = 0; i < text.length && !strchr("\\%", text.data[i]); i++)
            text.data[i] = (char)(i < capitals || capitals == 2 ? toupper : tolower)((unsigned char)text.data[i]);
        propose(quotation, SOMETIMES, &text);
    }
}

static void change_ends(const Quotation *quotation)
{
    static const char *const ends[][2] = {{"", "\\n"}, {"", " "}, {" ", ""}};
    const char *inner = buffer_text(&quotation->inner);
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        SCOPED Buffer text = {0};
        putf(&text, "%s%s%s", ends[i][0], inner, ends[i][1]);
        propose(quotation, SOMETIMES, &text);
    }
    for (const char *at = inner; *at; at += *at == '\\' && at[1] ? 2 : 1) {
        SCOPED Buffer text = {0};
        putf(&text, "%.*s%s", (int)(at - inner), inner, at + (*at == '\\' && at[1] ? 2 : 1));
        bool is_in_format = false;
        for (size_t i = 0; i < quotation->count; i++)
            is_in_format |= quotation->conversions[i].at <= at && at < quotation->conversions[i].end;
        if (!is_in_format && (ispunct((unsigned char)*at) || *at == ' ') && quotation->inner.length < 20)
            propose(quotation, SELDOM, &text);
    }
}

static void put_quoted(Span text, Buffer *out)
{
    for (; text.at < text.end; text.at++) {
        if (*text.at == '\n' || *text.at == '\t')
            put(out, *text.at == '\n' ? "\\n" : "\\t");
        else
            putf(out, strchr("\"'\\", *text.at) ? "\\%c" : "%c", *text.at);
    }
}

/* Takes the text before the next number, and then that number. */
static Span take_up_to_number(Span *rest, Span *number)
{
    Span text = {rest->at, rest->at};
    while (text.end < rest->end && !isdigit((unsigned char)*text.end))
        text.end++;
    *number = (Span){text.end, text.end};
    while (number->end < rest->end &&
           (isdigit((unsigned char)*number->end) ||
            (*number->end == '.' && number->end + 1 < rest->end && isdigit((unsigned char)number->end[1]))))
        number->end++;
    bool is_subtraction = text.end - 1 == text.at && isdigit((unsigned char)text.at[-1]);
    if (span_length(*number) > 0 && text.end > text.at && text.end[-1] == '-' && !is_subtraction)
        text.end--;
    rest->at = number->end;
    return text;
}

/* With the padding or the decimals that this number has. */
static void put_conversion_like(Span conversion, Span number, Buffer *out)
{
    const char *point = memchr(number.at, '.', span_length(number));
    Span letters = {conversion.at + 1 + strspn(conversion.at + 1, "-+ 0123456789."), conversion.end};
    put(out, "%");
    if (*number.at == '0' && span_length(number) > 1 && !point)
        putf(out, "0%zu", span_length(number));
    if (strchr("fge", conversion.end[-1]))
        putf(out, ".%d%.*sf", point ? (int)(number.end - point - 1) : 0, (int)span_length(letters) - 1, letters.at);
    else
        put_bytes(out, letters.at, span_length(letters));
}

/* The text of some of the answer, with the quotation's formats for its numbers. */
static void copy_form(const Quotation *quotation, Span part)
{
    SCOPED Buffer line = {0}, text = {0};
    size_t count = 0;
    if (span_length(part) > LONGEST_TEXT || span_length(part) == 0 || memchr(part.at, '%', span_length(part)))
        return;
    putf(&line, " %.*s", SPAN(part));
    for (Span rest = {line.data + 1, line.data + line.length}, number; rest.at < rest.end;) {
        put_quoted(take_up_to_number(&rest, &number), &text);
        if (span_length(number) > 0 && count++ < quotation->count)
            put_conversion_like(quotation->conversions[count - 1], number, &text);
    }
    if (count != quotation->count)
        return;
    bool ends_line = strstr(buffer_text(&quotation->inner), "\\n") || strstr(buffer_text(&quotation->inner), "/n");
    propose(quotation, ends_line ? SELDOM : SOMETIMES, &text);
    put(&text, "\\n");
    propose(quotation, ends_line ? SOMETIMES : SELDOM, &text);
}

/* For a text that stands between values, as with cout or print. */
static void copy_pieces(const Quotation *quotation, Span line)
{
    enum { MOST_PIECES = 4 };
    SCOPED Buffer copy = {0};
    putf(&copy, " %.*s", (int)MIN(span_length(line), (size_t)LONGEST_TEXT), line.at);
    Span rest = {copy.data + 1, copy.data + copy.length}, number;
    for (int count = 0; rest.at < rest.end && count < MOST_PIECES; count++) {
        SCOPED Buffer text = {0};
        put_quoted(take_up_to_number(&rest, &number), &text);
        propose(quotation, SELDOM, &text);
    }
}

static void copy_answer(const Quotation *quotation, Span answer)
{
    while (answer.end > answer.at && isspace((unsigned char)answer.end[-1]))
        answer.end--;
    copy_form(quotation, answer);
    Span rest = answer;
    for (int count = 0; rest.at < rest.end && count < MOST_ANSWER_LINES; count++) {
        Span line = take_line(&rest);
        copy_form(quotation, line);
        copy_form(quotation, take_word(&(Span){line.at, line.end}));
        if (quotation->count == 0 && count == 0)
            copy_pieces(quotation, line);
    }
}

static bool is_printed(const Token *token)
{
    for (const Token *open = token->around; open && is(open, "("); open = open->around)
        if (is_any(open - 1, "printf sprintf puts putchar print write"))
            return true;
    return is(token - 1, "<<");
}

void propose_text_edits(const Outline *outline, const Token *token, Span answer, Edits *edits)
{
    bool is_python = outline->tokens.language == LANGUAGE_PYTHON;
    if (span_length(token->text) < 2 ||
        (is_python && token->text.at[1] == token->text.at[0] && span_length(token->text) > 2))
        return;
    Quotation quotation = {token, edits, is_python || *token->text.at == '"', .count = 0};
    put_bytes(&quotation.inner, token->text.at + 1, span_length(token->text) - 2);
    find_conversions(&quotation);
    replace_pieces(&quotation);
    change_case(&quotation);
    if (!(token->around && is(token->around - 1, "scanf")))
        change_ends(&quotation);
    if (is_printed(token))
        copy_answer(&quotation, answer);
    buffer_free(&quotation.inner);
}
