#include <stdlib.h>

#include "source/rewrite.h"

/* The 2 of "%.2f", "%8.2lf" or "{x:.2f}". */
static void widen_formats(const Token *string, Edits *edits)
{
    for (const char *at = string->text.at; at < string->text.end; at++) {
        char *end;
        if (*at != '.' || !isdigit((unsigned char)at[1]))
            continue;
        long decimals = strtol(at + 1, &end, 10);
        if (decimals < 100 && end[strspn(end, "lL")] == 'f')
            add_rewrite(edits, (Span){at + 1, end}, "%ld", decimals + MORE_DECIMALS);
    }
}

bool put_precise_source(const Buffer *text, SourceLanguage language, Buffer *out)
{
    Tokens tokens = tokens_read(text, language);
    Edits edits = {0};
    for (const Token *token = tokens.first; token < tokens.end; token++) {
        if (token->kind == TOKEN_QUOTED)
            widen_formats(token, &edits);
        else if (is_any(token, "setprecision precision") && is(token + 1, "(") && token[2].kind == TOKEN_NUMBER)
            add_rewrite(&edits, after(token + 2), " + %d", MORE_DECIMALS);
    }
    bool is_changed = edits.count > 0;
    if (is_changed)
        put_edited(tokens.text, edits.at, edits.count, out);
    edits_free(&edits);
    tokens_free(&tokens);
    return is_changed;
}

bool is_exact_half(Span rounded, Span precise)
{
    return decimals_of(precise) == decimals_of(rounded) + MORE_DECIMALS && precise.end[-MORE_DECIMALS] == '5' &&
           strspn(precise.end - MORE_DECIMALS + 1, "0") == MORE_DECIMALS - 1;
}
