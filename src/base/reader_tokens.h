/* What the reader's own files share. */
#ifndef BASE_READER_TOKENS_H
#define BASE_READER_TOKENS_H

#include <string.h>

#include "base/reader.h"
#include "base/span.h"

enum { CTRL_Z = 0x1A };

typedef enum { GAP_NONE, GAP_SPACES, GAP_COMMA, GAP_MIXED } Gap;
typedef enum { TOKEN_NUMBER, TOKEN_END, TOKEN_OTHER, TOKEN_TOO_LONG } InputTokenKind;

typedef struct {
    InputTokenKind kind;
    int64_t value;
    char text[24]; /* the start of what was taken */
} InputToken;

static inline int32_t peek_plain(Reader *reader)
{
    return plain_form(cursor_peek(&reader->cursor));
}

static inline bool is_in_set(int32_t character, const char *set)
{
    return character > 0 && character < 0x80 && strchr(set, character);
}

/* Skips to the next token, past any title, and says what lay between. */
Gap skip_gap(Reader *reader);
InputToken take_token(Reader *reader);
void skip_spaces(Reader *reader, bool lines_too);
void quote_word(Reader *reader, Buffer *word);

/* The first two return whether they refused. */
bool refuse_encoding(Reader *reader);
bool refuse_loose_byte(Reader *reader);
void refuse_missing(Reader *reader, const char *name);

/* May move the refusal's place, and add to its message. */
void blame_misfit_line(const Reader *reader, Place *place, Buffer *message);

#endif
