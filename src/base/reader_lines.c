/* The parts of an input that are not numbers: rows of a map, and whole lines of text. */
#include "base/reader_tokens.h"

static void refuse_cell(Reader *reader, char wall)
{
    Place place = reader->cursor.place;
    if (reader->strict && refuse_loose_byte(reader))
        return;
    Buffer word = {0};
    quote_word(reader, &word);
    REFUSE_AT(reader, place, "地图第 %d 行的格子只能是 . 或 %c，这里却是“%s”",
              "a cell of map row %d must be . or %c, but here is \"%s\"", reader->entry, wall, buffer_text(&word));
    buffer_free(&word);
}

void read_row(Reader *reader, int32_t width, char wall, char *cells)
{
    Cursor *cursor = &reader->cursor;
    if (!reader->strict)
        skip_spaces(reader, true);
    reader->last = cursor->place;
    if (cursor_peek(cursor) == CHAR_END)
        refuse_missing(reader, TR(reader->lang, "地图的一行", "a row of the map"));
    for (int32_t found = 0; found < width && !reader->failed; found++) {
        int32_t next = cursor_peek(cursor);
        if (!reader->strict && next != '.' && next != wall) {
            skip_spaces(reader, false);
            next = plain_form(cursor_peek(cursor));
        }
        if (next == '.' || next == wall) {
            cells[found] = (char)next;
            cursor->at += cursor->width;
            cursor->place.column++;
        } else if (next == '\n' || next == CHAR_END) {
            REFUSE_AT(reader, cursor->place, "地图第 %d 行只有 %d 格，应有 %d 格",
                      "map row %d has %d cells, but should have %d", reader->entry, found, width);
        } else {
            refuse_cell(reader, wall);
        }
    }
    int32_t next = plain_form(cursor_peek(cursor));
    if (next == '.' || next == wall)
        REFUSE_AT(reader, cursor->place, "地图第 %d 行超过了 %d 格", "map row %d has more than %d cells", reader->entry,
                  width);
    read_line_end(reader);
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
