/* Cutting what people type into numbers: titles, separators and thousands marks. */
#include "base/reader_tokens.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

enum { QUOTED_CHARACTERS = 20 };

void reader_free(Reader *reader)
{
    free(reader->cursor.window);
    buffer_free(&reader->message);
}

static bool is_han_character(int32_t character)
{
    return (character >= 0x3400 && character <= 0x9FFF) || (character >= 0x20000 && character <= 0x3FFFF);
}

static bool starts_title(int32_t character)
{
    bool latin = ((character | 0x20) >= 'a' && (character | 0x20) <= 'z');
    bool other_alphabet = character >= 0xC0 && character <= 0x52F && character != 0xD7 && character != 0xF7;
    bool kana_or_hangul = (character >= 0x3041 && character <= 0x30FA) || (character >= 0xAC00 && character <= 0xD7A3);
    return latin || other_alphabet || kana_or_hangul || is_han_character(character);
}

static void record(Reader *reader, Place place, const char *message)
{
    if (reader->failed)
        return;
    reader->failed = true;
    reader->place = place;
    put(&reader->message, message);
}

bool refuse_encoding(Reader *reader)
{
    if (cursor_peek(&reader->cursor) != CHAR_INVALID)
        return false;
    record(reader, reader->cursor.place,
           TR(reader->lang, "文件不是 UTF-8 编码，请另存为 UTF-8", "the file is not UTF-8 text; save it as UTF-8"));
    return true;
}

/* A final Ctrl-Z, which old Windows programs write, goes with the spaces. */
void skip_spaces(Reader *reader, bool lines_too)
{
    Place ctrl_z = {0, 0};
    for (int32_t next;
         (next = peek_plain(reader)) == ' ' || next == CTRL_Z || (next == '\n' && (lines_too || ctrl_z.line));
         cursor_advance(&reader->cursor))
        if (next == CTRL_Z)
            ctrl_z = reader->cursor.place;
    if (ctrl_z.line && peek_plain(reader) != CHAR_END)
        record(reader, ctrl_z,
               TR(reader->lang, "文件结束符 Ctrl-Z 后面还有内容", "more follows a Ctrl-Z, which should end the file"));
}

/* Control characters are spelled out, so that a message cannot upset the terminal. */
void quote_word(Reader *reader, Buffer *word)
{
    for (int taken = 0; !refuse_encoding(reader); taken++) {
        int32_t next = cursor_peek(&reader->cursor);
        if (next == CHAR_END || is_in_set(plain_form(next), " \n"))
            return;
        if (taken == QUOTED_CHARACTERS) {
            put(word, "...");
            return;
        }
        if (next < ' ' || (next >= 0x7F && next < 0xA0) || (next >= 0x202A && next <= 0x202E))
            putf(word, "<U+%04X>", (unsigned)next);
        else
            put_bytes(word, reader->cursor.at, reader->cursor.width);
        cursor_advance(&reader->cursor);
    }
}

typedef struct {
    size_t numbers, others; /* of its words */
    size_t longest;         /* of the others, in bytes that are no digits */
    Buffer first;           /* the start of its first word */
} TitleWords;

static TitleWords take_title(Reader *reader)
{
    TitleWords words = {0};
    for (int32_t next = 0; next != '\n' && next != CHAR_END && !reader->failed;) {
        size_t length = 0, letters = 0;
        bool is_number = true;
        for (; (next = peek_plain(reader)) != CHAR_END && !is_in_set(next, " \n,;:()[]{}") && !refuse_encoding(reader);
             cursor_advance(&reader->cursor)) {
            if (words.numbers + words.others == 0 && words.first.length < QUOTED_CHARACTERS && next > ' ')
                put_bytes(&words.first, reader->cursor.at, reader->cursor.width);
            is_number &= is_digit(next) || (length == 0 && next == '-');
            length += reader->cursor.width;
            letters += is_digit(next) ? 0 : reader->cursor.width;
        }
        words.numbers += length > 0 && is_number;
        words.others += !is_number;
        words.longest = is_number ? words.longest : MAX(words.longest, letters);
        if (next != '\n' && next != CHAR_END && !reader->failed)
            cursor_advance(&reader->cursor);
    }
    return words;
}

static bool is_usual_title(const char *word)
{
    static const char *const openings[] = {"in", "sample", "example", "case", "test", "data"};
    for (size_t i = 0; i < sizeof openings / sizeof *openings; i++)
        if (strncasecmp(word, openings[i], strlen(openings[i])) == 0)
            return true;
    return (unsigned char)*word >= 0x80;
}

/* A line of numbers with a slip in it is no title, or a case would be dropped in silence. */
static void skip_title(Reader *reader)
{
    Place place = reader->cursor.place;
    TitleWords words = take_title(reader);
    Buffer message = {0};
    putf(&message, TR(reader->lang, "“%s”不是整数", "\"%s\" is not a whole number"), buffer_text(&words.first));
    if (words.numbers > words.others || (words.numbers == words.others && words.longest == 1))
        record(reader, place, message.data);
    reader->titles++;
    reader->doubtful_title = (Place){0, 0};
    if (!is_usual_title(buffer_text(&words.first)) && words.others == 1) {
        reader->doubtful_title = place;
        snprintf(reader->title_word, sizeof reader->title_word, "%s", words.first.data);
    }
    buffer_free(&message);
    buffer_free(&words.first);
}

Gap skip_gap(Reader *reader)
{
    Cursor *cursor = &reader->cursor;
    Gap gap = GAP_NONE;
    Place hash = {0, 0};
    while (!reader->failed) {
        if (reader->marks.line != cursor->place.line)
            reader->marks = (LineMarks){.line = cursor->place.line};
        int32_t next = peek_plain(reader);
        if (hash.line && !starts_title(next) && !is_in_set(next, " #([{")) {
            record(reader, hash,
                   TR(reader->lang, "“#”不是数字，后面也不是标题", "\"#\" is not a number, and starts no title"));
        } else if (next == ' ' || next == '\n' || next == CTRL_Z) {
            skip_spaces(reader, !hash.line);
            gap = gap <= GAP_SPACES ? GAP_SPACES : GAP_MIXED;
        } else if (is_in_set(next, ",;()[]{}") || (next == '#' && !reader->begun)) {
            reader->marks.brackets += is_in_set(next, "([{") - (is_in_set(next, ")]}") && reader->marks.brackets > 0);
            gap = gap == GAP_NONE && next == ',' ? GAP_COMMA : GAP_MIXED;
            hash = next == '#' ? cursor->place : hash;
            cursor_advance(cursor);
        } else if (!reader->begun && starts_title(next)) {
            skip_title(reader);
            hash.line = 0;
        } else {
            break;
        }
    }
    return gap;
}

static void watch_for_thousands(Reader *reader, Gap gap, size_t digits)
{
    LineMarks *marks = &reader->marks;
    if (marks->has_number && gap == GAP_SPACES)
        marks->spaces_part_numbers = true;
    if (marks->has_number && gap == GAP_COMMA && digits == 3 && marks->brackets == 0 && !marks->comma.line)
        marks->comma = (Place){reader->last.line, reader->last.column - 1};
    marks->has_number = true;
    if (marks->comma.line && marks->spaces_part_numbers)
        record(reader, marks->comma,
               TR(reader->lang, "这个逗号可能是千位分隔符；请把 1,000 写成 1000，数与数之间只用空格",
                  "this comma may be a thousands mark; write 1,000 as 1000, and part numbers with spaces"));
}

InputToken take_token(Reader *reader)
{
    Gap gap = reader->strict ? GAP_NONE : skip_gap(reader);
    InputToken token = {.kind = TOKEN_OTHER};
    reader->last = reader->cursor.place;
    int32_t next = peek_plain(reader);
    if (next == CHAR_END)
        token.kind = TOKEN_END;
    size_t length = 0, digits = 0;
    uint64_t magnitude = 0, most = (uint64_t)INT64_MAX + (next == '-');
    for (; is_digit(next) || (length == 0 && is_in_set(next, "+-")); next = peek_plain(reader)) {
        if (reader->strict && cursor_peek(&reader->cursor) != next)
            return token;
        if (length < sizeof token.text - 1)
            token.text[length++] = (char)next;
        cursor_advance(&reader->cursor);
        if (!is_digit(next))
            continue;
        if (magnitude > (most - (uint64_t)(next - '0')) / 10) {
            token.kind = TOKEN_TOO_LONG;
            return token;
        }
        magnitude = magnitude * 10 + (uint64_t)(next - '0');
        digits++;
    }
    /* Han text may follow at once, as a pasted heading does; whatever reads next refuses it. */
    if (digits == 0 ||
        !(next == CHAR_END || next == CTRL_Z || is_in_set(next, " \n,;()[]{}") || is_han_character(next)))
        return token;
    token.kind = TOKEN_NUMBER;
    token.value = (int64_t)(token.text[0] == '-' ? -magnitude : magnitude);
    reader->begun = true;
    watch_for_thousands(reader, gap, digits);
    return token;
}

/* If the line that was skipped is a mistyped number, all that follows was read one place too early. */
static void blame_title(const Reader *reader, Place *place, Buffer *message)
{
    if (!reader->doubtful_title.line)
        return;
    Buffer both = {0};
    putf(&both,
         TR(reader->lang, "“%s”不是整数。如果它是标题，那么第 %lld 行有错：%s",
            "\"%s\" is not a whole number. If it is a title, line %lld is wrong: %s"),
         reader->title_word, (long long)place->line, buffer_text(message));
    buffer_free(message);
    *message = both;
    *place = reader->doubtful_title;
}

void refuse_at(Reader *reader, Place place, const char *format, ...)
{
    if (reader->failed)
        return;
    Buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    vputf(&message, format, arguments);
    va_end(arguments);
    blame_misfit_line(reader, &place, &message);
    /* A thousands mark is often the true cause, and only the rest of the line shows it. */
    for (int ahead = 0; ahead < 8 && !reader->strict && (reader->marks.comma.line || peek_plain(reader) == ',');
         ahead++)
        if (peek_plain(reader) == '\n' || take_token(reader).kind != TOKEN_NUMBER)
            break;
    blame_title(reader, &place, &message);
    record(reader, place, buffer_text(&message));
    buffer_free(&message);
}
