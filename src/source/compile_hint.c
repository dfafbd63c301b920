/* Why a source that did not compile may have failed. */
#include <stdio.h>

#include "os/system.h"
#include "source/source.h"

/* Han letters are legal in names, so only punctuation counts: the UTF-8 blocks that hold it, then the GBK ones. */
static bool has_wide_punctuation(Span text)
{
    static const char *const leads[] = {"\xEF\xBC", "\xEF\xBD", "\xE3\x80", "\xE2\x80", "\xC2\xA0"};
    for (size_t i = 0; i < COUNT_OF(leads); i++)
        if (memmem(text.at, span_length(text), leads[i], strlen(leads[i])))
            return true;
    return *text.at == '\xA1' || *text.at == '\xA3';
}

/* A line that starts with Chinese words, or has a run of English ones, and does not end as code does. */
static bool is_prose(const Token *first)
{
    enum { CHINESE_BYTES = 12, ENGLISH_WORDS = 6 };
    size_t words = 0, most_words = 0, foreign_bytes = 0;
    const Token *token = first;
    for (; token->line == first->line; token++) {
        words = token->kind == TOKEN_NAME ? words + !is_any(token, "if else for in and or not is") : 0;
        most_words = MAX(most_words, words);
        foreign_bytes += token->kind == TOKEN_FOREIGN ? span_length(token->text) : 0;
    }
    bool starts_with_letter =
        first->kind == TOKEN_FOREIGN && !has_wide_punctuation((Span){first->text.at, first->text.at + 2});
    return !is_any(token - 1, "; { } )") &&
           ((starts_with_letter && foreign_bytes >= CHINESE_BYTES) || most_words >= ENGLISH_WORDS);
}

static CompileHintKind hint_in_message(const Source *source, const char *message)
{
    if (strcasestr(message, "windows.h: No such file") || strcasestr(message, "conio.h: No such file"))
        return HINT_WINDOWS_HEADER;
    if (strstr(message, "relocation truncated") || strstr(message, "relocation overflow"))
        return HINT_HUGE_ARRAYS;
    if (strstr(message, "File size limit exceeded"))
        return HINT_HUGE_INITIALISER;
    if (source->language == LANGUAGE_PYTHON &&
        (strstr(message, "missing encoding declaration") || starts_with(message, "UnicodeDecodeError")))
        return HINT_NOT_UTF8;
    return HINT_NONE;
}

static bool objects_to_line(const char *message, int line)
{
    char gcc[24], python[24];
    snprintf(gcc, sizeof gcc, ":%d:", line);
    snprintf(python, sizeof python, ", line %d\n", line);
    for (const char *at = message; (at = strstr(at, gcc)); at++)
        if (memmem(at, strcspn(at, "\n"), " error: ", strlen(" error: ")))
            return true;
    return strstr(message, python) != NULL;
}

/* GCC takes `int a，b;` for one name, and objects only where a or b is used. */
static bool is_undeclared(const char *message, const Token *name)
{
    SCOPED Buffer in_c = {0}, in_cpp = {0};
    putf(&in_c, "'%.*s' undeclared", SPAN(name->text));
    putf(&in_cpp, "'%.*s' was not declared", SPAN(name->text));
    return name->kind == TOKEN_NAME && (strstr(message, in_c.data) || strstr(message, in_cpp.data));
}

/* The line of `[...] = {...}` with a size and a short list that is not all zeros, or 0 unless there is just one. */
static int line_of_initialised_array(const Tokens *tokens)
{
    enum { LONGEST_LIST = 6 };
    int line = 0, found = 0;
    for (const Token *token = tokens->first; token < tokens->end; token++) {
        const Token *list = token + 1 + is(token + 1, "=");
        if (!is(token, "]") || is(token - 1, "[") || !is(list, "{") || list->partner > list + LONGEST_LIST)
            continue;
        while (is_any(list, "{ 0 ,"))
            list++;
        if (!is(list, "}")) {
            line = token->line;
            found++;
        }
    }
    return found == 1 ? line : 0;
}

CompileHint find_compile_hint(const Source *source, const char *compiler_message)
{
    const char *text = buffer_text(&source->text);
    if (starts_with(text, "\xFF\xFE") || starts_with(text, "\xFE\xFF"))
        return (CompileHint){HINT_UTF16, 1};
    if (is_blank(&source->text))
        return (CompileHint){HINT_EMPTY, 0};
    CompileHint hint = {hint_in_message(source, compiler_message), 0};
    Tokens tokens = tokens_read(&source->text, source->language);
    if (hint.kind == HINT_HUGE_INITIALISER)
        hint.line = line_of_initialised_array(&tokens);
    for (const Token *token = tokens.first; token < tokens.end && hint.kind != HINT_FENCE; token++) {
        if (starts_with(token->text.at, "```"))
            hint = (CompileHint){HINT_FENCE, token->line};
        else if (hint.kind != HINT_NONE)
            continue;
        else if (token[-1].line != token->line && is_prose(token) && objects_to_line(compiler_message, token->line))
            hint = (CompileHint){HINT_PROSE, token->line};
        else if (token->kind == TOKEN_FOREIGN && has_wide_punctuation(token->text) &&
                 (objects_to_line(compiler_message, token->line) || is_undeclared(compiler_message, token - 1) ||
                  is_undeclared(compiler_message, token + 1)))
            hint = (CompileHint){HINT_FULL_WIDTH, token->line};
    }
    tokens_free(&tokens);
    return hint;
}
