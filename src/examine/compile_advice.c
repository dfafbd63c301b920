/* One plain sentence about why a source does not compile, to go before the compiler's own text. */
#include "examine/result.h"
#include "program/diagnostics.h"
#include "source/slips.h"
#include "text/encoding.h"

static const MessageId HINTS[] = {
    [HINT_UTF16] = MSG_SOURCE_IS_UTF16,         [HINT_NOT_UTF8] = MSG_SOURCE_IS_NOT_UTF8,
    [HINT_FENCE] = MSG_MARKDOWN_FENCE,          [HINT_FULL_WIDTH] = MSG_FULL_WIDTH_MARK,
    [HINT_WINDOWS_HEADER] = MSG_WINDOWS_HEADER, [HINT_HUGE_INITIALISER] = MSG_HUGE_INITIALISER,
    [HINT_EMPTY] = MSG_SOURCE_IS_EMPTY,         [HINT_PROSE] = MSG_PROSE};

/* In these, $1 is the line of the first error and $2 the first thing that it quotes. */
static const struct {
    const char *sign;
    MessageId advice;
} ERRORS[] = {
    {"undefined reference to `main'", MSG_NO_MAIN},
    {"undefined reference to `scanf_s'", MSG_NO_SCANF_S},
    {"undefined reference to", MSG_UNDEFINED_FUNCTION},
    {"'::main' must return", MSG_VOID_MAIN},
    {"'gets' was not declared", MSG_NO_GETS},
    {"_s' was not declared", MSG_VISUAL_STUDIO_NAME},
    {"'cin' was not declared", MSG_NO_CIN},
    {"'cout' was not declared", MSG_NO_COUT},
    {"' was not declared", MSG_UNDECLARED_IN_CPP},
    {"' undeclared", MSG_UNDECLARED},
    {"expected ';'", MSG_MISSING_SEMICOLON},
    {"expected ',' or ';'", MSG_MISSING_SEPARATOR},
    {"expected initializer before", MSG_MISSING_SEPARATOR},
    {"at end of input", MSG_OPEN_AT_END},
    {"expected declaration before '}'", MSG_EXTRA_BRACE},
    {"expected ')'", MSG_ROUND_BRACKETS},
    {"'else' without a previous 'if'", MSG_ELSE_WITHOUT_IF},
    {"no match for 'operator<<' (operand types are 'std::istream", MSG_CIN_ARROWS},
    {"no match for 'operator>>' (operand types are 'std::ostream", MSG_COUT_ARROWS},
    {"no matching function for call to 'max(", MSG_MAX_TYPES},
    {"no matching function for call to 'min(", MSG_MIN_TYPES},
    {"redeclaration of", MSG_DECLARED_TWICE},
    {"redefinition of", MSG_DEFINED_TWICE},
    {"conflicting declaration", MSG_DECLARED_TWICE},
    {": Permission denied", MSG_HEADER_REFUSED},
    {": No such file", MSG_HEADER_MISSING},
    {"IndentationError", MSG_WRONG_INDENT},
    {"TabError", MSG_TABS_AND_SPACES},
    {"expected ':'", MSG_MISSING_COLON},
    {"Missing parentheses in call to 'print'", MSG_PYTHON_2},
    {"was never closed", MSG_NEVER_CLOSED},
};

/* "'int y1' redeclared as different kind of entity" and "reference to 'next' is ambiguous" are the library's doing if
 * the next note is about one of its headers. */
static bool tell_name_clash(const Program *program, const Diagnostic *error, Span quoted, Messages *out)
{
    const char *message = strstr(buffer_text(&program->compiler), error->message);
    bool clashes =
        strstr(error->message, "redeclared as different kind") || starts_with(error->message, "reference to '");
    const char *next_error = message ? strstr(message, " error: ") : NULL,
               *header = message ? strstr(message, "/include/") : NULL;
    if (!clashes || !header || (next_error && next_error < header))
        return false;
    Span name = {quoted.at, quoted.at + MIN(strcspn(quoted.at, "[('"), span_length(quoted))};
    while (name.end > name.at && name.end[-1] == ' ')
        name.end--;
    for (const char *at = name.at; at < name.end; at++)
        name.at = strchr(" *&", *at) ? at + 1 : name.at;
    TELL(out, MSG_NAME_CLASH, name, error->line);
    return true;
}

/* What Dev-C++ lets through. The linker quotes a name with `, and the compiler with '. */
static bool tell_windows_habit(const Diagnostic *error, Messages *out)
{
    static const struct {
        const char *names;
        MessageId advice;
    } habits[] = {{"itoa _itoa ltoa lltoa _i64toa", MSG_NO_ITOA},
                  {"strrev _strrev", MSG_NO_STRREV},
                  {"strupr strlwr _strupr _strlwr", MSG_NO_STRUPR},
                  {"stricmp strcmpi _stricmp", MSG_NO_STRICMP},
                  {"getch _getch getche", MSG_NO_GETCH},
                  {"__int64 _int64", MSG_NO_INT64}};
    const char *start = error->message + strcspn(error->message, "`'");
    Span name = {start + (*start != '\0'), start + (*start ? 1 + strcspn(start + 1, "'") : 0)};
    bool is_unknown = strstr(error->message, "not declared") || strstr(error->message, "undefined reference") ||
                      strstr(error->message, "not name a type") || strstr(error->message, "unknown type name") ||
                      strstr(error->message, "undeclared");
    for (size_t i = 0; is_unknown && i < COUNT_OF(habits); i++) {
        if (is_one_of(name, habits[i].names)) {
            TELL(out, MSG_HINT, MESSAGE(habits[i].advice, error->line, name));
            return true;
        }
    }
    bool has_backslash = strstr(error->message, ": No such file") && strchr(error->message, '\\');
    if (has_backslash)
        TELL(out, MSG_HINT, MESSAGE(MSG_BACKSLASH_IN_HEADER, error->line));
    return has_backslash;
}

/* The line that it swallowed may be the one that is missed. */
static bool tell_long_comment(const Program *program, const Diagnostic *error, Span quoted, Messages *out)
{
    Outline outline = outline_read(&program->source.text, program->source.language);
    Slips slips = find_slips(&outline);
    bool is_found = slips.count > 0 && slips.at->kind == SLIP_LONG_COMMENT && slips.at->line < error->line;
    bool is_missed = false;
    for (const Token *token = outline.tokens.first; is_found && token < outline.tokens.end; token++)
        is_missed |= token->line == slips.at->line + 1 && (span_equal(token->text, quoted) || is_any(token, "{ }"));
    is_found &= is_missed;
    if (is_found)
        TELL(out, MSG_AT_LINE, slips.at->line, MESSAGE(MSG_LONG_COMMENT));
    slips_free(&slips);
    outline_free(&outline);
    return is_found;
}

static void tell_advice(const Program *program, const Diagnostic *error, Messages *out)
{
    const char *quote = strchr(error->message, '\'');
    Span quoted = quote ? (Span){quote + 1, quote + 1 + strcspn(quote + 1, "'")} : span_of_text("");
    if (tell_windows_habit(error, out) || tell_long_comment(program, error, quoted, out) ||
        tell_name_clash(program, error, quoted, out))
        return;
    for (size_t i = 0; i < COUNT_OF(ERRORS); i++) {
        bool needs_no_line = starts_with(ERRORS[i].sign, "undefined reference") || ERRORS[i].advice == MSG_OPEN_AT_END;
        if (strstr(error->message, ERRORS[i].sign) && (error->line > 0 || needs_no_line)) {
            TELL(out, MSG_HINT, MESSAGE(ERRORS[i].advice, error->line, quoted));
            return;
        }
    }
}

/* Warnings and the trail of includes would push the first error off the screen. */
static void put_compiler_errors(const Program *program, Buffer *out)
{
    CompileHintKind hint = program->hint.kind;
    if (hint == HINT_HUGE_ARRAYS || hint == HINT_HUGE_INITIALISER || hint == HINT_EMPTY)
        return; /* the compiler's words would only mislead */
    const char *text = buffer_text(&program->compiler), *error = strstr(text, "undefined reference");
    error = error ? error : strstr(text, " error: ");
    const char *start = error && strstr(text, "warning: ") && strstr(text, "warning: ") < error ? error : text;
    while (start > text && start[-1] != '\n')
        start--;
    /* Only the lines that quote the source are in its encoding. */
    for (Span rest = {start, text + program->compiler.length}; rest.at < rest.end;) {
        Span line = take_line(&rest);
        put_decoded(out, line, *line.at == ' ' ? program->source.encoding : NULL);
        put(out, "\n");
    }
}

json_t *describe_compile_error(const Program *program)
{
    enum { LONGEST_OUTPUT = 8000 };
    CompileHint hint = program->hint;
    Diagnostic error = {.line = hint.kind == HINT_UTF16 ? 0 : hint.line};
    Messages *advice = json_array();
    if (hint.kind == HINT_HUGE_ARRAYS)
        TELL(advice, MSG_HUGE_ARRAYS, describe_arrays(program));
    else if (hint.kind != HINT_NONE)
        TELL(advice, HINTS[hint.kind], hint.line);
    else if (read_first_error(&program->compiler, file_name_of(program->source.path), &error))
        tell_advice(program, &error, advice);
    SCOPED Buffer errors = {0};
    put_compiler_errors(program, &errors);
    Buffer start = {program->compiler.data, MIN(program->compiler.length, LONGEST_OUTPUT), 0};
    return json_pack("{so so* so so}", "advice", advice, "quoted", error.line > 0 ? json_pack("[i]", error.line) : NULL,
                     "errors", foreign_json(&errors, false), "output",
                     foreign_json(&start, start.length < program->compiler.length));
}
