#include "source/tokens.h"

#include "base/memory.h"

static bool is_name_byte(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_';
}

static const char *past(const char *at, const char *closer)
{
    const char *end = strstr(at, closer);
    return end ? end + strlen(closer) : at + strlen(at);
}

static const char *past_blanks(const char *at, bool is_python)
{
    for (;;) {
        if (isspace((unsigned char)*at) || *at == '\\')
            at++;
        else if (starts_with(at, is_python ? "#" : "//"))
            at = past(at, "\n");
        else if (!is_python && starts_with(at, "/*"))
            at = past(at + 2, "*/");
        else
            return at;
    }
}

static const char *past_quotation(const char *at, bool is_python)
{
    if (is_python && (starts_with(at, "\"\"\"") || starts_with(at, "'''")))
        return past(at + 3, *at == '"' ? "\"\"\"" : "'''");
    const char *end = at + 1;
    while (*end && *end != *at && *end != '\n')
        end += end[0] == '\\' && end[1] ? 2 : 1;
    return *end == *at ? end + 1 : end;
}

static const char *past_directive(const char *at)
{
    while (*at && *at != '\n' && !starts_with(at, "//")) {
        if (starts_with(at, "/*"))
            at = past(at + 2, "*/");
        else if (starts_with(at, "\\\n") || starts_with(at, "\\\r\n"))
            at = past(at, "\n");
        else
            at = *at == '"' ? past_quotation(at, false) : at + 1;
    }
    return at;
}

static const char *past_number(const char *at)
{
    const char *end = at + 1;
    bool is_decimal = tolower((unsigned char)at[1]) != 'x';
    while (is_name_byte(*end) || *end == '.' || (*end == '\'' && isdigit((unsigned char)end[1])) ||
           (is_decimal && (*end == '+' || *end == '-') && tolower((unsigned char)end[-1]) == 'e'))
        end++;
    return end;
}

static const char *past_mark(const char *at, bool is_python)
{
    const char *marks = is_python ? "**= //= <<= >>= ** // << >> <= >= == != += -= *= /= %= &= |= ^= -> := "
                                  : "<<= >>= << >> <= >= == != += -= *= /= %= &= |= ^= -> && || ++ -- :: ";
    for (size_t length; *marks; marks += length + 1) {
        length = strcspn(marks, " ");
        if (strncmp(at, marks, length) == 0)
            return at + length;
    }
    return at + 1;
}

static Token token_at(const char *at, bool is_python)
{
    const char *end = at;
    if (*at == '"' || *at == '\'')
        return (Token){.kind = TOKEN_QUOTED, .text = {at, past_quotation(at, is_python)}};
    if (*at == '#')
        return (Token){.kind = TOKEN_DIRECTIVE, .text = {at, past_directive(at)}};
    if (isdigit((unsigned char)at[*at == '.']))
        return (Token){.kind = TOKEN_NUMBER, .text = {at, past_number(at)}};
    while (is_name_byte(*end))
        end++;
    if (end > at)
        return (Token){.kind = TOKEN_NAME, .text = {at, end}};
    while (*end & 0x80)
        end++;
    if (end > at)
        return (Token){.kind = TOKEN_FOREIGN, .text = {at, end}};
    return (Token){.kind = TOKEN_MARK, .text = {at, past_mark(at, is_python)}};
}

static bool pair_brackets(Token *first, const Token *end)
{
    static const char openers[] = "([{", closers[] = ")]}";
    Token *open = NULL;
    for (Token *token = first; token < end; token++) {
        const char *closer = token->kind == TOKEN_MARK ? strchr(closers, *token->text.at) : NULL;
        if (closer && (!open || *open->text.at != openers[closer - closers]))
            return false;
        if (closer) {
            open->partner = token;
            token->partner = open;
            open = open->around ? first + (open->around - first) : NULL;
        }
        token->around = open;
        if (is_any(token, "( [ {"))
            open = token;
    }
    return !open;
}

Tokens tokens_read(const Buffer *text, SourceLanguage language)
{
    const bool is_python = language == LANGUAGE_PYTHON;
    const char *at = buffer_text(text), *counted = at;
    at = after_bom(at);
    Token *tokens = NULL;
    size_t count = 0, capacity = 0;
    while (count < TOKEN_MARGIN)
        APPEND(tokens, count, capacity) = (Token){.text = {at, at}};
    for (int line = 1; *(at = past_blanks(at, is_python));) {
        Token token = token_at(at, is_python);
        for (; counted < at; counted++)
            line += *counted == '\n';
        token.line = line;
        APPEND(tokens, count, capacity) = token;
        at = token.text.end;
    }
    for (size_t i = 0; i < TOKEN_MARGIN; i++)
        APPEND(tokens, count, capacity) = (Token){.text = {at, at}};
    for (size_t i = 0; i < count; i++)
        tokens[i].partner = &tokens[i];
    Token *first = tokens + TOKEN_MARGIN, *end = tokens + count - TOKEN_MARGIN;
    return (Tokens){language, span_of(text), first, end, pair_brackets(first, end), tokens};
}

void tokens_free(Tokens *tokens)
{
    free(tokens->memory);
    *tokens = (Tokens){0};
}

bool is_any(const Token *token, const char *words)
{
    for (Span rest = {words, words + strlen(words)}; rest.at < rest.end;)
        if (span_equal(take_word(&rest), token->text))
            return true;
    return false;
}

bool ends_a_value(const Token *token)
{
    if (token->kind == TOKEN_NAME)
        return !is_any(token, "return else case in if elif while and or not");
    return token->kind == TOKEN_NUMBER || token->kind == TOKEN_QUOTED || is_any(token, ") ] ++ --");
}
