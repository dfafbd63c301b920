/* A class list as Excel saves it, or as it is typed: one pupil a row, perhaps under a title and a header, perhaps with
 * numbers and further columns. */
#include <csv.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <strings.h>

#include "base/memory.h"
#include "class/names.h"
#include "class/workbook.h"
#include "text/encoding.h"
#include "text/foreign.h"

enum { MOST_COLUMNS = 32, MOST_ROWS = 5000, NO_COLUMN = MOST_COLUMNS };

typedef struct {
    Buffer cells[MOST_COLUMNS + 1]; /* the last is always empty */
    size_t count;
} Row;

typedef struct {
    const char *path;
    Row *rows;
    size_t count, capacity;
    Row open;
    const Row *header; /* or null */
} Table;

static size_t blank_length(const char *at)
{
    return isspace((unsigned char)*at)                              ? 1
           : starts_with(at, "\u00A0")                              ? 2
           : starts_with(at, "\u3000") || starts_with(at, "\u200B") ? 3
                                                                    : 0;
}

/* One space stays between words. A list pads 张三 to the width of three characters, and that goes. */
static void take_cell(void *text, size_t length, void *context)
{
    Row *row = &((Table *)context)->open;
    if (row->count == MOST_COLUMNS)
        return;
    Buffer *cell = &row->cells[row->count++];
    bool after_blank = false;
    for (const char *at = text, *end = at + length; at && at < end; at += MAX(blank_length(at), 1)) {
        bool is_padding = is_han(at) && cell->length >= 3 && is_han(cell->data + cell->length - 3);
        if (blank_length(at) == 0 && after_blank && cell->length > 0 && !is_padding)
            put(cell, " ");
        after_blank = blank_length(at) > 0;
        if (!after_blank)
            put_bytes(cell, at, 1);
    }
}

static void row_free(Row *row)
{
    while (row->count > 0)
        buffer_free(&row->cells[--row->count]);
}

static void take_row(int ending, void *context)
{
    (void)ending;
    Table *table = context;
    if (table->count <= MOST_ROWS)
        APPEND(table->rows, table->count, table->capacity) = table->open;
    else
        row_free(&table->open);
    table->open = (Row){.count = 0};
}

/* The one that most lines have. A number such as 20,230,102 has commas of its own, so those lose a tie. */
static unsigned char delimiter_of(Span text)
{
    static const char marks[] = "\t;,";
    size_t lines[3] = {0}, best = 0;
    while (text.at < text.end) {
        const char *start = text.at;
        take_line(&text);
        for (size_t i = 0; i < COUNT_OF(lines); i++)
            lines[i] += memchr(start, marks[i], (size_t)(text.at - start)) != NULL;
    }
    for (size_t i = 1; i < COUNT_OF(lines); i++)
        best = lines[i] > lines[best] ? i : best;
    return lines[best] > 0 ? (unsigned char)marks[best] : ',';
}

static Table read_table(Class *class, const char *path, const Buffer *bytes, const char *encoding)
{
    SCOPED Buffer decoded = {0}, text = {0};
    bool is_workbook = starts_with(buffer_text(bytes), "PK\3\4") && put_workbook_as_text(span_of(bytes), &decoded);
    if (!is_workbook)
        put_decoded(&decoded, span_of(bytes), encoding_of(span_of(bytes), encoding));
    if (bytes->length > MEGABYTE || memchr(buffer_text(&decoded), '\0', decoded.length))
        FAIL(
            class->error, "名单 %s 不是 1 MB 以内的纯文本或 .xlsx 文件。请在 Excel 里另存为“CSV UTF-8”或“.xlsx”",
            "the roster %s is not plain text or an .xlsx file of up to 1 MB. In Excel, save it as \"CSV UTF-8\" or as .xlsx",
            shown(path));
    else if (!is_utf8(span_of(&decoded)))
        putf(
            class->warnings,
            TR(class->audience.lang,
               "名单 %s 不是 UTF-8，名字显示成了 \\xD5 这样的形式。如果它是中文版 Excel 存的，请加 --encoding gbk。\n",
               "the roster %s is not UTF-8, so its names are shown like \\xD5. If Chinese Excel saved it, add --encoding gbk.\n"),
            shown(path));
    put_tidied(span_of(&decoded), &text);
    buffer_cut(&decoded, 0);
    put_replacing(&decoded, text.data, "，", ",");
    Table table = {path, allocate(1, sizeof(Row)), 0, 1, .header = NULL};
    struct csv_parser parser;
    csv_init(&parser, CSV_APPEND_NULL | CSV_REPALL_NL);
    csv_set_delim(&parser, is_workbook ? '\t' : delimiter_of(span_of(&decoded)));
    csv_parse(&parser, buffer_text(&decoded), decoded.length, take_cell, take_row, &table);
    csv_fini(&parser, take_cell, take_row, &table);
    csv_free(&parser);
    if (table.count > MOST_ROWS)
        FAIL(class->error, "名单 %s 超过了 %d 行", "the roster %s has more than %d rows", shown(path), MOST_ROWS);
    return table;
}

static const char *const NAME_HEADINGS[] = {
    "姓名", "学生姓名", "选手姓名",  "学员姓名",     "名字",       "学生",    "选手",  "学员",
    "name", "names",    "full name", "student name", "pupil name", "student", "pupil", NULL};
static const char *const NUMBER_HEADINGS[] = {"学号",       "考号", "准考证号", "学籍号", "student number",
                                              "student id", "id",   "number",   NULL};
static const char *const FOOTERS[] = {"合计", "总计", "人数", "total", NULL};

static size_t column_called(const Row *row, const char *const *headings)
{
    for (; *headings; headings++)
        for (size_t column = 0; column < row->count; column++)
            if (strcasecmp(buffer_text(&row->cells[column]), *headings) == 0)
                return column;
    return NO_COLUMN;
}

static bool fits(const Buffer *cell, const char *pattern)
{
    return fnmatch(pattern, buffer_text(cell), FNM_EXTMATCH | FNM_CASEFOLD) == 0;
}

static bool is_number(const Buffer *cell)
{
    return fits(cell, "?(')*([0-9.,])?(E?(+)+([0-9]))");
}

static bool has_other_heading(const Table *table, size_t column)
{
    return table->header &&
           fits(
               &table->header->cells[column],
               "@(性别|班级|班|年级|学校|成绩|分数|得分|备注|序号|电话|gender|sex|class|grade|year|school|score|mark|note|notes|phone)");
}

bool put_student_number(Span typed, Buffer *number)
{
    SCOPED Buffer text = {0};
    put_bytes(&text, typed.at, span_length(typed));
    const char *at = text.data + (*text.data == '\'');
    bool is_whole = true;
    if (fits(&text, "[1-9].+([0-9])E?(+)+([0-9])") || fits(&text, "[1-9]E+[0-9][0-9]")) {
        size_t digits = strcspn(at, "Ee") - (at[1] == '.');
        is_whole = digits == strtoul(at + strcspn(at, "Ee") + 1, NULL, 10) + 1;
        putf(number, "%c%.*s", *at, (int)digits - 1, at + 2);
    } else if (fits(&text, "+([0-9])*(,[0-9][0-9][0-9])?(.+(0))")) {
        for (; *at && *at != '.'; at++)
            put_bytes(number, at, *at != ',');
    } else {
        put(number, at);
    }
    return is_whole;
}

/* With no heading for them, the names are the column with the most different words; or there are none. */
static size_t likeliest_column(const Table *table, size_t numbers)
{
    size_t best = NO_COLUMN, most = 0;
    for (size_t column = 0; column < MOST_COLUMNS; column++) {
        size_t different = 0;
        for (size_t row = 0; row < table->count; row++) {
            const Buffer *cell = &table->rows[row].cells[column];
            size_t earlier = 0;
            while (!is_number(cell) && earlier < row &&
                   !span_equal(span_of(&table->rows[earlier].cells[column]), span_of(cell)))
                earlier++;
            different += !is_number(cell) && earlier == row;
        }
        different = column == numbers || has_other_heading(table, column) ? 0 : different;
        best = different > most ? column : best;
        most = MAX(most, different);
    }
    /* Two words for a whole class are boys and girls. */
    return numbers != NO_COLUMN && 2 * most < table->count && most <= 2 ? NO_COLUMN : best;
}

/* "1. 张三", "1、张三" and "20240001 张三". */
static Span split_number(Span *name)
{
    Span number = {name->at, name->at + strspn(name->at, "0123456789")};
    const char *rest = number.end + strspn(number.end, ".), ");
    rest += starts_with(rest, "、") || starts_with(rest, "．") || starts_with(rest, "）") ? 3 : 0;
    rest += *rest == ' ';
    if (span_length(number) == 0 || rest == number.end || rest >= name->end || isdigit((unsigned char)*rest))
        return (Span){name->at, name->at};
    name->at = rest;
    return number;
}

static bool is_title(const Buffer *cell)
{
    static const char *const signs[] = {"名单", "名册", "姓名", "roster", "class list", "sep="};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (strcasestr(buffer_text(cell), signs[i]))
            return true;
    return false;
}

/* A number with no heading may only count the rows. */
static bool is_student_number(Span number, const Table *table)
{
    return span_length(number) > 3 || (span_length(number) == 3 && strtoul(number.at, NULL, 10) > table->count);
}

/* With fewer digits, a number after a name may be a score. */
static bool is_long_number(Span text)
{
    return span_length(text) > 3 && strspn(text.at, "0123456789") == span_length(text);
}

/* "张三 20240001". */
static Span split_last_number(Span *name)
{
    Span number = {name->end, name->end};
    while (number.at > name->at && !strchr(" ,", number.at[-1]))
        number.at--;
    if (number.at == name->at || !is_long_number(number))
        return (Span){name->at, name->at};
    for (name->end = number.at; name->end > name->at && strchr(" ,", name->end[-1]);)
        name->end--;
    return number;
}

/* One that another row shares is a year or a class. */
static Span own_number_after(const Table *table, size_t row, size_t names)
{
    for (size_t column = names + 1; column < table->rows[row].count; column++) {
        Span number = span_of(&table->rows[row].cells[column]);
        size_t alike = 0;
        SCOPED Buffer digits = {0};
        bool is_long = put_student_number(number, &digits) && is_long_number(span_of(&digits));
        for (size_t other = 0; is_long && other < table->count; other++)
            alike += span_equal(span_of(&table->rows[other].cells[column]), number);
        if (alike == 1)
            return number;
    }
    return span_of_text("");
}

/* A list with no header is often typed, so each line may have its own order and its own separator. */
static Span find_typed_number(const Table *table, size_t row, size_t names, Span *name)
{
    const Buffer *cells = table->rows[row].cells;
    if (is_long_number(*name) && !is_number(&cells[names + 1])) {
        *name = span_of(&cells[names + 1]);
        return span_of(&cells[names]);
    }
    bool is_one_cell = table->rows[row].count == 1 && names > 0;
    Span text = is_one_cell ? span_of(&cells[0]) : *name, number = split_number(&text);
    number = span_length(number) > 0 ? number : split_last_number(&text);
    bool may_be_title = is_one_cell && span_length(number) == strlen("2027");
    if (!is_long_number(number) || may_be_title)
        return own_number_after(table, row, names);
    *name = text;
    return number;
}

/* The row's number, which may be empty. It is taken out of the name, as is a number that only counts the rows. */
static Span find_number(const Table *table, size_t row, size_t names, size_t numbers, Span *name)
{
    const Buffer *cells = table->rows[row].cells;
    Span number = split_number(name);
    if (numbers != NO_COLUMN)
        return span_of(&cells[numbers]);
    for (size_t column = 0; column < names; column++)
        number = is_number(&cells[column]) && cells[column].length > 0 ? span_of(&cells[column]) : number;
    if (is_student_number(number, table))
        return number;
    return table->header ? span_of_text("") : find_typed_number(table, row, names, name);
}

static void add_listed(Class *class, const Table *table, size_t row, size_t names, size_t numbers)
{
    const Buffer *cells = table->rows[row].cells;
    Span name = span_of(&cells[names]), number = find_number(table, row, names, numbers, &name);
    bool is_no_pupil = column_called(&table->rows[row], NAME_HEADINGS) == names ||
                       column_called(&table->rows[row], FOOTERS) != NO_COLUMN ||
                       (table->header && span_equal(name, span_of(&table->header->cells[names])));
    if (span_length(name) == 0 || is_no_pupil ||
        (class->count == 0 && is_title(&cells[table->rows[row].count == 1 ? 0 : names])))
        return;
    Pupil *pupil = add_pupil(class, name);
    if (!put_student_number(number, &pupil->number))
        FAIL(
            class->error,
            "名单 %s 的第 %zu 行：学号 %.*s 被电子表格截掉了后几位。请把这一列设为文本，重新填入学号再保存",
            "%s:%zu: the number %.*s has lost digits in a spreadsheet. Format that column as text, enter the numbers again, and save",
            shown(table->path), row + 1, SPAN(number));
    if (table->header && table->rows[row].count > table->header->count && is_number(&cells[names]))
        FAIL(class->error, "名单 %s 的第 %zu 行比表头多了几列。学号里的逗号请去掉",
             "%s:%zu: this row has more cells than the header. Take any commas out of its number", shown(table->path),
             row + 1);
    for (const Pupil *earlier = class->pupils; earlier < pupil; earlier++)
        if (span_equal(span_of(&earlier->name), name) && span_equal(span_of(&earlier->number), span_of(&pupil->number)))
            FAIL(class->error, "名单 %s 的第 %zu 行：%s 出现了两次。同名的学生请加一列“学号”",
                 "%s:%zu: %s is on the roster twice. Give pupils of one name a column called \"number\"",
                 shown(table->path), row + 1, shown(earlier->name.data));
    pupil->is_on_roster = true;
}

bool read_roster(Class *class, const char *path, const char *encoding)
{
    SCOPED Buffer bytes = {0};
    if (!read_file(path, MEGABYTE + 1, &bytes))
        return FAIL_SYSTEM(class->error, "无法读取名单 %s", "cannot read the roster %s", shown(path));
    return take_roster(class, path, &bytes, encoding);
}

bool take_roster(Class *class, const char *path, const Buffer *bytes, const char *encoding)
{
    Table table = read_table(class, path, bytes, encoding);
    size_t header = 0, names = NO_COLUMN, numbers = NO_COLUMN;
    for (; header < table.count && names == NO_COLUMN && numbers == NO_COLUMN; header++) {
        names = column_called(&table.rows[header], NAME_HEADINGS);
        numbers = column_called(&table.rows[header], NUMBER_HEADINGS);
    }
    size_t first = names == NO_COLUMN && numbers == NO_COLUMN ? 0 : header;
    table.header = first > 0 ? &table.rows[first - 1] : NULL;
    if (names == NO_COLUMN)
        names =
            likeliest_column(&(Table){path, table.rows + first, table.count - first, .header = table.header}, numbers);
    /* A printed list may go on in further columns under the same headings. */
    for (size_t shift = 0; names + shift < MOST_COLUMNS; shift++) {
        const Buffer *heading = table.header ? &table.header->cells[names] : NULL;
        bool is_list =
            shift == 0 || (heading && heading->length > 0 && span_equal(span_of(heading), span_of(heading + shift)));
        for (size_t row = first; is_list && row < table.count; row++)
            add_listed(class, &table, row, names + shift,
                       numbers == names ? NO_COLUMN : MIN(numbers + shift, NO_COLUMN));
    }
    if (class->count == 0)
        FAIL(class->error, "名单 %s 里没有名字：找不到姓名那一列。请加上一列，表头写“姓名”",
             "the roster %s has no names: no column of names was found. Add one, under the heading \"name\"",
             shown(path));
    class->has_roster = true;
    for (size_t row = 0; row < table.count; row++)
        row_free(&table.rows[row]);
    free(table.rows);
    return !class->error->is_set;
}
