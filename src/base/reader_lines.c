/* The parts of an input that are not whole numbers: rows of a map, words, exact text and whole lines. */
#include <inttypes.h>

#include "base/reader_tokens.h"

static void refuse_cell(Reader *reader, const char *symbols)
{
    Place place = reader->cursor.place;
    if (reader->strict && refuse_loose_byte(reader))
        return;
    Buffer word = {0}, choices = {0};
    quote_word(reader, &word);
    for (const char *symbol = symbols; *symbol; symbol++)
        putf(&choices, "%s%c", symbol == symbols ? "" : symbol[1] ? " " : TR(reader->lang, " 或 ", " or "), *symbol);
    REFUSE_AT(reader, place, "地图第 %d 行的格子只能是 %s，这里却是“%s”",
              "a cell of map row %d must be %s, but here is \"%s\"", reader->entry, choices.data, buffer_text(&word));
    buffer_free(&word);
    buffer_free(&choices);
}

void read_row(Reader *reader, int64_t width, const char *symbols, char *cells)
{
    Cursor *cursor = &reader->cursor;
    bool is_symbol[256] = {false};
    for (const char *symbol = symbols; *symbol; symbol++)
        is_symbol[(uint8_t)*symbol] = true;
    if (!reader->strict)
        skip_spaces(reader, true);
    reader->last = cursor->place;
    if (cursor_peek(cursor) == CHAR_END)
        refuse_missing(reader, TR(reader->lang, "地图的一行", "a row of the map"));
    for (int64_t found = 0; found < width && !reader->failed; found++) {
        if (cursor->at < cursor->end && is_symbol[(uint8_t)*cursor->at]) {
            cells[found] = *cursor->at++;
            cursor->place.column++;
            continue;
        }
        if (!reader->strict)
            skip_spaces(reader, false);
        int32_t next = reader->strict ? cursor_peek(cursor) : peek_plain(reader);
        if (is_in_set(next, symbols)) {
            cells[found] = (char)next;
            cursor_advance(cursor);
        } else if (next == '\n' || next == CHAR_END) {
            REFUSE_AT(reader, cursor->place, "地图第 %d 行只有 %" PRId64 " 格%.0s，应有 %" PRId64 " 格",
                      "map row %d has %" PRId64 " cell%s, but should have %" PRId64, reader->entry, found,
                      plural(found), width);
        } else {
            refuse_cell(reader, symbols);
        }
    }
    if (is_in_set(peek_plain(reader), symbols))
        REFUSE_AT(reader, cursor->place, "地图第 %d 行超过了 %" PRId64 " 格%.0s",
                  "map row %d has more than %" PRId64 " cell%s", reader->entry, width, plural(width));
}

static void skip_to_value(Reader *reader)
{
    if (!reader->strict && !reader->begun)
        skip_gap(reader);
    else if (!reader->strict)
        skip_spaces(reader, true);
    else if (!reader->is_joined && reader->cursor.place.column > 1 && cursor_peek(&reader->cursor) == ' ')
        cursor_advance(&reader->cursor);
    reader->last = reader->cursor.place;
}

static void take_text(Reader *reader, bool spaces_too, bool is_number, Buffer *text)
{
    Cursor *cursor = &reader->cursor;
    while (!reader->failed) {
        const char *start = cursor->at;
        while (cursor->at < cursor->end && *cursor->at >= (spaces_too ? ' ' : '!') && *cursor->at < 0x7F &&
               *cursor->at != reader->follower)
            cursor->at++;
        put_bytes(text, start, (size_t)(cursor->at - start));
        cursor->place.column += cursor->at - start;
        int32_t next = reader->strict ? cursor_peek(cursor) : peek_plain(reader);
        if (next == CHAR_END || next == '\n' || (next == ' ' && !spaces_too) || (next == CTRL_Z && !reader->strict))
            break;
        if (reader->follower > ' ' && next == reader->follower && (text->length > 0 || next != '-' || !is_number))
            break;
        if (next >= ' ' && next < 0x7F) {
            put_repeated(text, (char)next, 1);
            cursor_advance(cursor);
        } else if (!refuse_loose_byte(reader)) {
            REFUSE_AT(reader, cursor->place, "这里有一个控制字符 U+%04X", "there is a control character here, U+%04X",
                      (unsigned)next);
        }
    }
    reader->begun = true;
}

void read_word(Reader *reader, const char *name, bool is_number, Buffer *word)
{
    skip_to_value(reader);
    if (cursor_peek(&reader->cursor) == CHAR_END)
        refuse_missing(reader, name);
    take_text(reader, false, is_number, word);
    if (word->length == 0 && !refuse_loose_byte(reader))
        REFUSE(reader, "这一行提前结束，缺少%s", "the line ends too early: %s is missing", name);
}

void read_rest_of_line(Reader *reader, bool fresh, Buffer *text)
{
    Cursor *cursor = &reader->cursor;
    if (!reader->strict && cursor_peek(cursor) == 0xFEFF)
        cursor->at += cursor->width;
    if (fresh && !reader->strict && reader->last.line == cursor->place.line) {
        skip_spaces(reader, false);
        if (peek_plain(reader) == '\n')
            cursor_advance(cursor);
    } else if (!fresh && !reader->is_joined && peek_plain(reader) == ' ') {
        cursor_advance(cursor);
    }
    reader->last = cursor->place;
    take_text(reader, true, false, text);
}

bool has_more(Reader *reader, bool within_line)
{
    if (!reader->strict)
        skip_spaces(reader, !within_line);
    int32_t next = peek_plain(reader);
    return next != CHAR_END && !(within_line && next == '\n');
}

/* Returns whether the text was there. */
static bool take_exact_text(Reader *reader, const char *text)
{
    skip_to_value(reader);
    for (; *text; text++) {
        if (*text == ' ' && !reader->strict && peek_plain(reader) == ' ')
            skip_spaces(reader, false);
        else if ((reader->strict ? cursor_peek(&reader->cursor) : peek_plain(reader)) == *text)
            cursor_advance(&reader->cursor);
        else
            return false;
    }
    return reader->follower || peek_plain(reader) == CHAR_END || is_in_set(peek_plain(reader), " \n\x1A");
}

bool comes_next(Reader *reader, const char *text)
{
    Reader ahead = *reader;
    ahead.message = (Buffer){0};
    ahead.begun = true;
    bool found = take_exact_text(&ahead, text);
    buffer_free(&ahead.message);
    return found;
}

void read_exact_text(Reader *reader, const char *text)
{
    if (!take_exact_text(reader, text))
        REFUSE(reader, "这里应是“%s”", "\"%s\" should come here", text);
    reader->begun = true;
}

void read_text_line(Reader *reader, size_t limit, Buffer *line)
{
    Cursor *cursor = &reader->cursor;
    skip_spaces(reader, true);
    reader->last = cursor->place;
    if (cursor_peek(cursor) == CHAR_END)
        refuse_missing(reader, TR(reader->lang, "下一行", "the next line"));
    reader->begun = true;
    for (int32_t next; !reader->failed && !refuse_encoding(reader); cursor_advance(cursor)) {
        next = plain_form(cursor_peek(cursor));
        if (next == '\n' || next == CHAR_END || (next == CTRL_Z && line->length > 0))
            break;
        if (line->length == limit)
            REFUSE_AT(reader, cursor->place, "这一行超过了 %zu 个字符", "the line is longer than %zu characters",
                      limit);
        put_repeated(line, (char)(next < 0x80 ? next : '?'), 1);
    }
}
