/* The statement is read as plain text, in which a chain of comparisons is
 *
 *   chain = group (relation group)...
 *   group = number | name ("," name)... */
#include "draft/stated.h"

#include <math.h>

#include "base/memory.h"
#include "markup/document.h"

typedef enum { PIECE_OTHER, PIECE_NUMBER, PIECE_NAME, PIECE_COMMA, PIECE_LESS, PIECE_MORE, PIECE_OPERATOR } PieceKind;

typedef struct {
    PieceKind kind;
    long double number;
    char name[LONGEST_STATED_NAME];
    bool is_strict, is_indexed, is_absolute, is_in_input;
} Piece;

typedef struct {
    Piece *at;
    size_t count, capacity;
} Pieces;

static bool take(const char **at, const char *spellings)
{
    for (Span rest = span_of_text(spellings), word; span_length(word = take_word(&rest)) > 0;) {
        if (strncmp(*at, word.at, span_length(word)) == 0) {
            *at += span_length(word);
            return true;
        }
    }
    return false;
}

static bool take_spaced(const char **at, const char *spellings)
{
    const char *next = *at + strspn(*at, " ");
    bool is_taken = take(&next, spellings);
    next += strspn(next, " ");
    if (is_taken && isdigit((unsigned char)*next))
        *at = next;
    return is_taken && isdigit((unsigned char)*next);
}

/* With its thousands marks, and any power. */
static long double take_factor(const char **at)
{
    long double number = 0;
    for (bool goes_on = true; goes_on;) {
        for (; isdigit((unsigned char)**at); ++*at)
            number = 10 * number + (**at - '0');
        goes_on = **at && strchr(", ", **at) && strspn(*at + 1, "0123456789") == 3 &&
                  (**at == ',' || starts_with(*at, " 000"));
        *at += goes_on;
    }
    if (**at == '.' && isdigit((unsigned char)(*at)[1])) {
        long double unit = 1;
        for (++*at; isdigit((unsigned char)**at); ++*at)
            number += (unit /= 10) * (**at - '0');
    }
    char *end = (char *)*at;
    if (**at == '^' || (**at == 'e' && isdigit((unsigned char)(*at)[1]))) {
        long power = strtol(*at + 1 + ((*at)[1] == '('), &end, 10);
        number = **at == 'e' ? number * powl(10, (long double)power) : powl(number, (long double)power);
        end += (*at)[1] == '(' && *end == ')';
    }
    *at = MAX((const char *)end, *at + (**at == '^'));
    return take(at, "万") ? number * 10000 : number;
}

static long double take_number(const char **at)
{
    const char *start = *at;
    long double number = take_factor(at);
    if (take_spaced(at, "× * · ⋅ ∗ x"))
        number *= take_factor(at);
    if (memchr(start, '^', (size_t)(*at - start)) && take_spaced(at, "- −"))
        number -= take_factor(at);
    return number;
}

/* n, a_i, Ai, a[i], x_1 or x1. Any other word is no name. */
static Piece take_name(const char **at)
{
    const char *word = *at;
    size_t length = 0;
    while (isalnum((unsigned char)word[length]))
        length++;
    *at += length;
    Piece piece = {.kind = PIECE_NAME, .name = {*word}};
    const char *index =
        length == 2 && (isdigit((unsigned char)word[1]) || (strchr("ij", word[1]) && !strchr("hHo", *word))) ? word + 1
        : length == 1 && **at && strchr("_[", **at)                                                          ? *at + 1
                                                                                                             : NULL;
    if (length == 1 && index) {
        const char *closer = *index == '(' ? ")" : **at == '[' ? "]" : "";
        *at = *closer ? index + strcspn(index, *closer == ')' ? ")\n" : "]\n")
                      : index + strspn(index, "ijklmnN0123456789");
        *at += *closer && **at == *closer;
    }
    if (index && isdigit((unsigned char)*index))
        piece.name[1] = *index;
    piece.is_indexed = index && !isdigit((unsigned char)*index);
    bool is_article = length == 1 && strchr("aAI", *word) && word[1] == ' ' && isalnum((unsigned char)word[2]) &&
                      !starts_with(word + 2, "and ") && !starts_with(word + 2, "is ");
    if ((length > 1 && !index) || is_article || (!index && strchr("ij", *word)))
        piece.kind = PIECE_OTHER;
    return piece;
}

static Piece take_piece(const char **at, const Pieces *before)
{
    PieceKind last = before->count > 0 ? before->at[before->count - 1].kind : PIECE_OTHER;
    const char *next = *at;
    bool is_negative =
        last != PIECE_NAME && last != PIECE_NUMBER && take(&next, "- −") && isdigit((unsigned char)*next);
    *at = is_negative ? next : *at;
    if (isdigit((unsigned char)**at))
        return (Piece){PIECE_NUMBER, (is_negative ? -1 : 1) * take_number(at), .is_strict = false};
    if (isalpha((unsigned char)**at))
        return take_name(at);
    next = *at;
    if (take(&next, "| ∣") && isalpha((unsigned char)*next)) {
        Piece piece = take_name(&next);
        piece.is_absolute = true;
        *at = next;
        take(at, "| ∣");
        return piece;
    }
    if (take(at, "≤ <= ⩽ ≦ ＜＝ 不超过 不大于 小于等于"))
        return (Piece){.kind = PIECE_LESS};
    if (take(at, "≥ >= ⩾ ≧"))
        return (Piece){.kind = PIECE_MORE};
    if (take(at, "< ＜"))
        return (Piece){.kind = PIECE_LESS, .is_strict = true};
    if (take(at, "> ＞"))
        return (Piece){.kind = PIECE_MORE, .is_strict = true};
    if (take(at, ", ， 、"))
        return (Piece){.kind = PIECE_COMMA};
    if (take(at, "+ - − × * / ^ Σ ∑ ·"))
        return (Piece){.kind = PIECE_OPERATOR};
    *at += 1;
    while ((**at & 0xC0) == 0x80)
        ++*at;
    return (Piece){.kind = PIECE_OTHER};
}

/* A heading is a short line. */
static bool heads(const char *line, const char *words)
{
    enum { LONGEST = 30 };
    const char *start = line + strspn(line, "# *[");
    take(&start, "【");
    return (*line == '#' || strcspn(line, "\n") < LONGEST) && take(&start, words);
}

static Pieces split_text(const char *text)
{
    Pieces pieces = {0};
    bool is_in_input = false, has_had_input = false, is_in_code = false;
    for (const char *at = text; *at;) {
        if (at == text || at[-1] == '\n') {
            is_in_code ^= starts_with(at, "```");
            is_in_input =
                heads(at, "输入 Input INPUT") ? !has_had_input : is_in_input && *at != '#' && !heads(at, "输出 Output");
            has_had_input |= is_in_input;
        }
        if (is_in_code || *at == ' ' || *at == '`' || (*at == '\'' && at[1] == 's')) {
            at += *at == '\'' ? 2 : 1;
        } else if (!take(&at, "\u00A0 \u2009")) {
            Piece piece = take_piece(&at, &pieces);
            piece.is_in_input = is_in_input;
            APPEND(pieces.at, pieces.count, pieces.capacity) = piece;
        }
    }
    for (int i = 0; i < 2; i++)
        APPEND(pieces.at, pieces.count, pieces.capacity) = (Piece){.kind = PIECE_OTHER};
    return pieces;
}

/* a_1 is the list a if there is also an a_i or an a_n, and otherwise a name of its own. */
static void join_numbered_names(Pieces *pieces)
{
    bool is_list[128] = {false};
    for (const Piece *piece = pieces->at; piece < pieces->at + pieces->count; piece++)
        is_list[(int)*piece->name] |= piece->is_indexed;
    for (Piece *piece = pieces->at; piece < pieces->at + pieces->count; piece++) {
        if (piece->name[1] && is_list[(int)*piece->name]) {
            piece->name[1] = '\0';
            piece->is_indexed = true;
        }
    }
}

/* Null if there are too many. */
static StatedName *name_for(Stated *stated, const Piece *piece)
{
    StatedName *name = stated->names;
    while (name < stated->names + stated->name_count && strcmp(name->name, piece->name) != 0)
        name++;
    if (name == stated->names + MOST_STATED_NAMES)
        return NULL;
    stated->name_count += name == stated->names + stated->name_count;
    memcpy(name->name, piece->name, sizeof name->name);
    name->is_indexed |= piece->is_indexed;
    return name;
}

static void widen(StatedName *name, bool is_high, long double limit)
{
    if (is_high)
        name->high = name->has_high ? MAX(name->high, limit) : limit;
    else
        name->low = name->has_low ? MIN(name->low, limit) : limit;
    *(is_high ? &name->has_high : &name->has_low) = true;
}

/* Follows the chain one way from a name, past the names beside it and any further ones, to a number. */
static void follow_chain(const Pieces *pieces, size_t from, int step, StatedName *name)
{
    const Piece *at = pieces->at + from, *first = pieces->at + 1;
    while (at > first && at[step].kind == PIECE_COMMA && at[2 * step].kind == PIECE_NAME)
        at += 2 * step;
    const PieceKind relation = at >= first ? at[step].kind : PIECE_OTHER;
    bool is_high = (relation == PIECE_LESS) == (step > 0);
    for (int strict = 0, links = 0;
         at > first && at[step].kind == relation && (relation == PIECE_LESS || relation == PIECE_MORE); links++) {
        strict += at[step].is_strict;
        at += 2 * step;
        if (at->kind == PIECE_NUMBER) {
            long double limit =
                at->number == floorl(at->number) ? at->number + (is_high ? -strict : strict) : at->number;
            widen(name, is_high, limit);
            if (is_high && pieces->at[from].is_absolute)
                widen(name, false, -limit);
        }
        if (at->kind != PIECE_NAME || (at >= first && at[step].kind == PIECE_OPERATOR))
            return;
        if (is_high && links == 0 && !*name->ceiling) {
            memcpy(name->ceiling, at->name, sizeof name->ceiling);
            name->is_below_ceiling = strict > 0;
        }
    }
}

static bool no_address(void *context, const char *name, Buffer *address)
{
    (void)context;
    (void)name;
    (void)address;
    return false;
}

void read_stated(const char *markdown, Stated *stated)
{
    enum { LONGEST_READ = 100000 };
    SCOPED_DOCUMENT document = document_from_markdown(markdown);
    SCOPED Buffer text = {0};
    put(&text, "..\n"); /* so that every piece has two before it */
    put_document_text(&document, (Addresses){no_address, NULL}, LANG_EN, &text);
    buffer_cut(&text, MIN(text.length, (size_t)LONGEST_READ));
    Pieces pieces = split_text(text.data);
    join_numbered_names(&pieces);
    *stated = (Stated){.name_count = 0};
    for (const char *at = text.data; *at && !stated->speaks_of_distinct; at++)
        stated->speaks_of_distinct =
            take(&at, "distinct unique 不相同 两两不同 均不同 都不同 不重复 没有重复 不同的整数 不同的正整数");
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++) {
        StatedName *name = piece->kind == PIECE_NAME && piece->is_in_input ? name_for(stated, piece) : NULL;
        if (name)
            name->is_in_input = true;
        if (piece->kind == PIECE_NUMBER && piece->number >= 9 && stated->number_count < MOST_STATED_NUMBERS)
            stated->numbers[stated->number_count++] =
                piece->number - (piece[-1].kind == PIECE_LESS && piece[-1].is_strict);
    }
    for (size_t i = 2; i + 2 < pieces.count; i++) {
        const Piece *piece = &pieces.at[i];
        bool stands_alone = piece[-1].kind != PIECE_OPERATOR && piece[1].kind != PIECE_OPERATOR;
        StatedName *name = piece->kind == PIECE_NAME && stands_alone ? name_for(stated, piece) : NULL;
        for (int step = -1; name && step <= 1; step += 2)
            follow_chain(&pieces, i, step, name);
    }
    free(pieces.at);
}
