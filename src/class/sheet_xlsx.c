/* Some older systems have no libxlsxwriter. qipan is built without it there, and `grade` refuses --xlsx at the start.
 */
#include <errno.h>

#include "base/memory.h"
#include "class/sheet.h"
#include "os/lazy.h"
#include "text/foreign.h"

#ifndef QIPAN_WITHOUT_XLSX
#include <xlsxwriter.h>

enum { MOST_COLUMNS = 4 * MOST_PROBLEMS + 4, WIDEST_COLUMN = 50, LONGEST_CELL = 8000 };

typedef struct {
    Sheet sheet;
    lxw_worksheet *worksheet;
    lxw_format *heading, *text;
    lxw_row_t row;
    lxw_col_t column;
    int widths[MOST_COLUMNS];
} Worksheet;

/* A string cell is never a formula, and the text format keeps it so when someone edits it. */
static void add_text(Sheet *sheet, const char *text)
{
    Worksheet *page = (Worksheet *)sheet;
    SCOPED Buffer cell = {0};
    put_printable(&cell, text, strnlen(text, LONGEST_CELL));
    if (page->column < MOST_COLUMNS)
        page->widths[page->column] = MAX(page->widths[page->column], MIN(display_width(text), WIDEST_COLUMN));
    LAZY(worksheet_write_string)
    (page->worksheet, page->row, page->column++, buffer_text(&cell), page->row == 0 ? page->heading : page->text);
}

static void add_number(Sheet *sheet, int number)
{
    Worksheet *page = (Worksheet *)sheet;
    LAZY(worksheet_write_number)(page->worksheet, page->row, page->column++, number, NULL);
}

static void end_row(Sheet *sheet)
{
    Worksheet *page = (Worksheet *)sheet;
    page->row++;
    page->column = 0;
}

static void add_worksheet(lxw_workbook *book, const char *name, const Class *class,
                          void (*fill)(const Class *, Sheet *))
{
    Worksheet page = {{add_text, add_number, end_row},
                      LAZY(workbook_add_worksheet)(book, name),
                      LAZY(workbook_add_format)(book),
                      LAZY(workbook_add_format)(book),
                      .row = 0};
    if (!page.worksheet || !page.heading || !page.text)
        out_of_memory();
    LAZY(format_set_bold)(page.heading);
    LAZY(format_set_num_format)(page.heading, "@");
    LAZY(format_set_num_format)(page.text, "@");
    fill(class, &page.sheet);
    LAZY(worksheet_freeze_panes)(page.worksheet, 1, 0);
    for (lxw_col_t column = 0; column < MOST_COLUMNS && page.widths[column] > 0; column++)
        LAZY(worksheet_set_column)(page.worksheet, column, column, page.widths[column] + 3, NULL);
}

/* The library goes back and forth in its file, and the user's may be a pipe. */
bool write_xlsx(const void *context, const char *path)
{
    const Class *class = context;
    SCOPED Buffer draft = path_in(class->scratch, "marks.xlsx"), folder = path_in(class->scratch, ""), bytes = {0};
    lxw_workbook *book = LAZY(workbook_new_opt)(draft.data, &(lxw_workbook_options){.tmpdir = folder.data});
    if (!book)
        out_of_memory();
    add_worksheet(book, TR(class->audience.lang, "成绩", "Marks"), class, fill_marks);
    add_worksheet(book, TR(class->audience.lang, "没有批改的文件", "Files not graded"), class, fill_unused);
    errno = EIO;
    return LAZY(workbook_close)(book) == LXW_NO_ERROR && read_file(draft.data, SIZE_MAX, &bytes) &&
           write_file(path, bytes.data, bytes.length);
}

#else

bool write_xlsx(const void *class, const char *path)
{
    (void)class;
    (void)path;
    errno = ENOTSUP;
    return false;
}

#endif
