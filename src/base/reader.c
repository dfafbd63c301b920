/* Numbers and lists of them, as a problem asks for them. */
#include <inttypes.h>

#include "base/reader_tokens.h"

/* For a strict reader: names the spacing that a lenient one would pass over. */
bool refuse_loose_byte(Reader *reader)
{
    int32_t next = cursor_peek(&reader->cursor);
    Place place = reader->cursor.place;
    if (next == '\r')
        REFUSE_AT(reader, place, "换行符是 CR 或 CRLF，应为 LF", "the line ends with CR or CRLF; use LF");
    else if (next == 0xFEFF)
        REFUSE_AT(reader, place, "有字节顺序标记（BOM），请去掉", "a byte-order mark (BOM); remove it");
    else if (next == '\t')
        REFUSE_AT(reader, place, "有制表符，数与数之间应只有一个空格", "a tab; numbers are parted by one space");
    else if (next == ' ')
        REFUSE_AT(reader, place, "有多余的空格", "an extra space");
    else if (next == '\n' && place.column == 1)
        REFUSE_AT(reader, place, "有空行", "an empty line");
    else if (next >= 0x80)
        REFUSE_AT(reader, place, "字符 U+%04X 不是 ASCII 字符", "character U+%04X is not ASCII", (unsigned)next);
    return refuse_encoding(reader) || reader->failed;
}

/* The English name of what a list holds ends with an s, which one thing goes without. */
static int length_of_things(const Reader *reader)
{
    return (int)strlen(text_in(reader->things, reader->lang)) - (reader->lang == LANG_EN && reader->promised == 1);
}

void refuse_missing(Reader *reader, const char *name)
{
    Place end = reader->cursor.place;
    if (reader->entry > 0 && reader->entry <= reader->promised)
        REFUSE_AT(reader, end, "缺少%s：%.*s应有 %d 个，只找到 %d 个",
                  "%1$s is missing: %4$d %3$.*2$s promised, %5$d found", name, length_of_things(reader),
                  text_in(reader->things, reader->lang), reader->promised, reader->entry - 1);
    else if (reader->begun)
        REFUSE_AT(reader, end, "输入提前结束，缺少%s", "the input ends too early: %s is missing", name);
    else if (reader->titles > 0)
        REFUSE_AT(reader, end, "输入里没有数据：以文字开头的行都算标题，请把数字另起一行",
                  "the input is empty but for titles: a line that starts with a word is not data");
    else
        REFUSE_AT(reader, end, "输入是空的", "the input is empty");
}

static void refuse_token(Reader *reader, InputToken token, const Field *field, Range range)
{
    Buffer entry = {0}, named = {0}, word = {0};
    putf(&entry, "%d", reader->entry);
    put_replacing(&named, text_in(field->name, reader->lang), "#", buffer_text(&entry));
    const char *name = buffer_text(&named);
    put(&word, token.text);
    if (token.kind == TOKEN_END) {
        refuse_missing(reader, name);
    } else if (token.kind == TOKEN_TOO_LONG) {
        REFUSE(reader, "%s 太长，超出了 64 位整数", "%s is too long for 64 bits", name);
    } else if (token.kind == TOKEN_NUMBER) {
        Text rule = field->range.en ? field->range : (Text){"它的范围是", "it must be from"};
        REFUSE(reader, "%s 是 %" PRId64 "，但%s %" PRId64 " 到 %" PRId64,
               "%s is %" PRId64 ", but %s %" PRId64 " to %" PRId64, name, token.value, text_in(rule, reader->lang),
               range.low, range.high);
    } else if (!reader->strict || !refuse_loose_byte(reader)) {
        quote_word(reader, &word);
        if (word.length == 0)
            REFUSE(reader, "这一行提前结束，缺少%s", "the line ends too early: %s is missing", name);
        else
            REFUSE(reader, "%s 应是整数，却是“%s”", "%s is \"%s\", which is not a whole number", name,
                   buffer_text(&word));
    }
    buffer_free(&entry);
    buffer_free(&named);
    buffer_free(&word);
}

bool read_plain_number(Reader *reader, Range range, int64_t *number)
{
    Cursor *cursor = &reader->cursor;
    const char *at = cursor->at;
    if (cursor->end - at < 24 || reader->failed || !reader->begun || reader->marks.comma.line)
        return false;
    Place place = cursor->place;
    bool same_line = *at == ' ' && reader->marks.line == place.line && reader->marks.has_number;
    if (same_line) {
        place.column++;
        at++;
    } else if (!reader->strict && at[*at == '\r'] == '\n') {
        place = (Place){place.line + 1, 1};
        at += 1 + (*at == '\r');
    } else if (!reader->strict || place.column != 1) {
        return false;
    }
    int64_t value = 0;
    int sign = *at == '-', digits = sign;
    for (; digits < 18 && is_digit(at[digits]); digits++)
        value = value * 10 + (at[digits] - '0');
    value = sign ? -value : value;
    if (digits == sign || (at[sign] == '0' && digits > 1) || value < range.low || value > range.high ||
        (at[digits] != ' ' && at[digits] != '\n' && at[digits] != '\r'))
        return false;
    if (!same_line)
        reader->marks = (LineMarks){.line = place.line, .has_number = true};
    reader->marks.spaces_part_numbers = same_line;
    reader->last = place;
    cursor->at = at + digits;
    cursor->place = (Place){place.line, place.column + digits};
    *number = value;
    return true;
}

static bool is_written_plainly(InputToken token)
{
    const char *digits = token.text + (token.value < 0);
    return is_digit(digits[0]) && (digits[0] != '0' || !digits[1]);
}

int64_t read_number(Reader *reader, const Field *field, Range range)
{
    int64_t number = range.low;
    if (reader->failed || read_plain_number(reader, range, &number))
        return number;
    if (reader->strict && reader->cursor.place.column > 1 && cursor_peek(&reader->cursor) == ' ')
        cursor_advance(&reader->cursor);
    InputToken token = take_token(reader);
    if (token.kind != TOKEN_NUMBER || token.value < range.low || token.value > range.high)
        refuse_token(reader, token, field, range);
    else if (reader->strict && !is_written_plainly(token))
        REFUSE(reader, "“%s”带有符号或前导零", "\"%s\" has a sign or a leading zero", token.text);
    return reader->failed ? range.low : token.value;
}

void read_line_end(Reader *reader)
{
    if (!reader->strict || reader->failed)
        return;
    Cursor *cursor = &reader->cursor;
    int32_t next = cursor_peek(cursor);
    if (next == '\n')
        cursor_advance(cursor);
    else if (next == CHAR_END)
        REFUSE_AT(reader, cursor->place, "最后一行缺少换行符", "the last line has no final newline");
    else if ((next == ' ' && cursor_want(cursor, 2) && is_digit(cursor->at[1])) || !refuse_loose_byte(reader))
        REFUSE_AT(reader, cursor->place, "这一行应该到此结束", "the line should end here");
}

void read_list(Reader *reader, Text things, int32_t count)
{
    reader->things = things;
    reader->promised = count;
    reader->entry = 0;
}

bool read_entry(Reader *reader)
{
    return !reader->failed && ++reader->entry <= reader->promised;
}

bool read_more(Reader *reader, bool numeric)
{
    if (!reader->strict && numeric)
        skip_gap(reader);
    else if (!reader->strict)
        skip_spaces(reader, true);
    int32_t next = peek_plain(reader);
    if (reader->failed || next == CHAR_END || (reader->strict && refuse_loose_byte(reader)))
        return false;
    if (numeric && !is_digit(next) && !is_in_set(next, "+-.")) {
        Place place = reader->cursor.place;
        Buffer word = {0};
        quote_word(reader, &word);
        REFUSE_AT(reader, place, "数据后面还有文字“%s”；请只保留输入部分",
                  "text after the data: \"%s\"; keep only the input", buffer_text(&word));
        buffer_free(&word);
    }
    return !reader->failed;
}

bool read_end(Reader *reader)
{
    if (!read_more(reader, true))
        return !reader->failed;
    if (reader->things.en)
        REFUSE_AT(reader, reader->cursor.place, "数据多了：%.*s应只有 %d 个", "more than the %3$d %2$.*1$s promised",
                  length_of_things(reader), text_in(reader->things, reader->lang), reader->promised);
    else
        REFUSE_AT(reader, reader->cursor.place, "数据多了：输入应该到此结束",
                  "too many numbers: the input should end here");
    return false;
}
