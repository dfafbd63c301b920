/* A learner's source as tokens. Any bytes give some tokens: whether they make a program is for the compiler to say. */
#ifndef SOURCE_TOKENS_H
#define SOURCE_TOKENS_H

#include "base/span.h"

typedef enum { LANGUAGE_C, LANGUAGE_CPP, LANGUAGE_PYTHON, LANGUAGES } SourceLanguage;

typedef enum {
    TOKEN_END,
    TOKEN_NAME,
    TOKEN_NUMBER,
    TOKEN_QUOTED,
    TOKEN_MARK,
    TOKEN_DIRECTIVE, /* a whole line for the preprocessor */
    TOKEN_FOREIGN    /* a run of bytes that are not ASCII */
} TokenKind;

typedef struct Token {
    TokenKind kind;
    int line;
    Span text;
    const struct Token *partner; /* of a bracket; for any other token, itself */
    const struct Token *around;  /* the opening bracket that it is inside, or null */
} Token;

/* How far one may look before the first token and after the last. All of those are TOKEN_END. */
enum { TOKEN_MARGIN = 8 };

typedef struct {
    SourceLanguage language;
    Span text;
    const Token *first, *end;
    bool balanced; /* every bracket has its partner */
    Token *memory;
} Tokens;

/* The tokens point into the text. Comments give none. */
Tokens tokens_read(const Buffer *text, SourceLanguage language);
void tokens_free(Tokens *tokens);

static inline bool is(const Token *token, const char *text)
{
    return span_is(token->text, text);
}

/* `words` are parted by single spaces. Case counts, unlike in is_one_of. */
bool is_any(const Token *token, const char *words);

/* The token after this one or, for an opening bracket, after its partner. */
static inline const Token *skip(const Token *token)
{
    return (token->partner > token ? token->partner : token) + 1;
}

/* The token after a name and any indices that it has. */
static inline const Token *past_indices(const Token *name)
{
    const Token *next = name + 1;
    while (is(next, "["))
        next = skip(next);
    return next;
}

/* Whether an operator after it would have two sides. */
bool ends_a_value(const Token *token);

static inline Span span_between(const Token *first, const Token *last)
{
    return (Span){first->text.at, last->text.end};
}

#endif
