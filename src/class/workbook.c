#include "class/workbook.h"

#include <archive.h>
#include <archive_entry.h>
#include <expat.h>
#include <stdio.h>

#include "base/memory.h"
#include "exchange/archive.h"
#include "os/lazy.h"
#include "text/json.h"

enum { LARGEST_PART = 16 * MEGABYTE, MOST_COLUMNS = 64, MOST_SHEETS = 8 };

typedef struct {
    json_t *shared; /* texts, which cells refer to by their places */
    Buffer text, *out;
    bool is_in_text, is_in_reading_aid, is_shared, is_damaged;
    int column, wanted_column;
} Workbook;

static Buffer read_part(Workbook *book, Span bytes, const char *name)
{
    struct archive *reader = archive_reader();
    struct archive_entry *entry;
    Buffer part = {0};
    char chunk[1 << 14];
    ssize_t length = 0;
    bool is_open = LAZY(archive_read_open_memory)(reader, bytes.at, span_length(bytes)) == ARCHIVE_OK;
    while (is_open && part.length == 0 && length >= 0 &&
           archive_succeeded(LAZY(archive_read_next_header)(reader, &entry))) {
        const char *path = LAZY(archive_entry_pathname)(entry);
        while (path && strcmp(path, name) == 0 && part.length < LARGEST_PART &&
               (length = LAZY(archive_read_data)(reader, chunk, sizeof chunk)) > 0)
            put_bytes(&part, chunk, (size_t)length);
    }
    book->is_damaged |= length < 0;
    LAZY(archive_read_free)(reader);
    return part;
}

static Span local_name(const char *name)
{
    return span_of_text(strchr(name, ':') ? strchr(name, ':') + 1 : name);
}

/* A cell's place is like AB12. */
static void start_cell(Workbook *book, const char **attributes)
{
    book->is_shared = false;
    book->wanted_column = book->column;
    for (; *attributes; attributes += 2) {
        book->is_shared |= strcmp(attributes[0], "t") == 0 && strcmp(attributes[1], "s") == 0;
        int column = 0;
        for (const char *at = attributes[1]; *at >= 'A' && *at <= 'Z' && column <= MOST_COLUMNS; at++)
            column = 26 * column + *at - 'A' + 1;
        book->wanted_column = strcmp(attributes[0], "r") == 0 ? column - 1 : book->wanted_column;
    }
}

static void start_element(void *context, const char *name, const char **attributes)
{
    Workbook *book = context;
    book->is_in_reading_aid |= span_is(local_name(name), "rPh");
    book->is_in_text = is_one_of(local_name(name), "t v") && !book->is_in_reading_aid;
    if (is_one_of(local_name(name), "si c"))
        buffer_cut(&book->text, 0);
    if (span_is(local_name(name), "c"))
        start_cell(book, attributes);
}

static void end_cell(Workbook *book)
{
    const char *text = buffer_text(&book->text);
    if (book->is_shared)
        text = json_string_value(json_array_get(book->shared, strtoul(text, NULL, 10)));
    if (book->wanted_column >= MOST_COLUMNS || book->out->length > LARGEST_PART)
        return;
    for (; book->column < book->wanted_column; book->column++)
        put(book->out, "\t");
    put(book->out, "\"");
    put_replacing(book->out, text ? text : "", "\"", "\"\"");
    put(book->out, "\"\t");
    book->column++;
}

static void end_element(void *context, const char *name)
{
    Workbook *book = context;
    book->is_in_text = false;
    book->is_in_reading_aid &= !span_is(local_name(name), "rPh");
    if (span_is(local_name(name), "si"))
        json_array_append_new(book->shared, json_string(buffer_text(&book->text)));
    if (span_is(local_name(name), "c"))
        end_cell(book);
    if (span_is(local_name(name), "row") && book->column > 0) {
        book->out->data[book->out->length - 1] = '\n';
        book->column = 0;
    }
}

static void take_text(void *context, const char *text, int length)
{
    Workbook *book = context;
    if (book->is_in_text)
        put_bytes(&book->text, text, (size_t)length);
}

static bool parse_part(Workbook *book, Span bytes, const char *name)
{
    SCOPED Buffer part = read_part(book, bytes, name);
    XML_Parser parser = XML_ParserCreate(NULL);
    if (!parser)
        out_of_memory();
    XML_SetUserData(parser, book);
    XML_SetElementHandler(parser, start_element, end_element);
    XML_SetCharacterDataHandler(parser, take_text);
    bool is_parsed = XML_Parse(parser, buffer_text(&part), (int)part.length, true) == XML_STATUS_OK;
    XML_ParserFree(parser);
    return is_parsed;
}

bool put_workbook_as_text(Span bytes, Buffer *out)
{
    Workbook book = {json_array(), .out = out};
    bool is_read = false;
    parse_part(&book, bytes, "xl/sharedStrings.xml");
    for (int sheet = 1; sheet <= MOST_SHEETS && out->length == 0; sheet++) {
        char name[40];
        snprintf(name, sizeof name, "xl/worksheets/sheet%d.xml", sheet);
        is_read = parse_part(&book, bytes, name);
    }
    json_decref(book.shared);
    buffer_free(&book.text);
    return is_read && !book.is_damaged;
}
