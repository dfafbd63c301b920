/* What a coach brings: descriptions, statements, exports, tests to draft from, and rosters. */
#include <archive.h>
#include <archive_entry.h>

#include "class/class.h"
#include "draft/draft.h"
#include "exchange/import/import.h"
#include "format/inputs.h"
#include "fuzz.h"
#include "markup/document.h"
#include "os/lazy.h"
#include "problem/disk.h"
#include "text/encoding.h"

/* A description is refused with a place, or else what is generated from it is legal. */
void fuzz_description(const Buffer *bytes)
{
    const char *text = bytes->data;
    size_t length = bytes->length;
    Reader errors = {.lang = (Lang)(length & 1)};
    Format *format = format_parse(text, length, length % 5 == 0, &errors);
    if (format && format->line_count > 0)
        refuse_if_infeasible(format, true, &errors);
    assert(!errors.failed || (errors.message.length > 0 && errors.place.line >= 1 && errors.place.column >= 1));
    Random random = {length};
    for (Style style = 0; format && format->line_count > 0 && !errors.failed && style < STYLES; style++) {
        Buffer input = {0}, words = {0};
        Values values;
        if (generate_input(format, &random, (Recipe){3, .style = style}, &input, NULL)) {
            assert(read_exactly(format, &input, &values));
            put_labelled_input(&values, errors.lang, &words);
            put_input_summary(&values, errors.lang, &words);
            values_free(&values);
        }
        buffer_free(&input);
        buffer_free(&words);
    }
    if (format)
        format_free(format);
    reader_free(&errors);
}

static bool find_nothing(void *context, const char *name, Buffer *address)
{
    (void)context, (void)name, (void)address;
    return false;
}

static void render(Document document)
{
    const Addresses none = {find_nothing, NULL};
    SCOPED Buffer out = {0};
    put_document_html(&document, HTML_FOR_PAGE, none, LANG_ZH, &out);
    put_document_html(&document, HTML_FOR_JUDGE, none, LANG_EN, &out);
    assert(!strcasestr(buffer_text(&out), "<script") && !strcasestr(buffer_text(&out), "<iframe"));
    put_document_text(&document, none, LANG_EN, &out);
    put_document_tex(&document, none, &out);
    document_free(&document);
}

void fuzz_markup(const Buffer *bytes)
{
    SCOPED Buffer html = {0}, text = {0};
    if (!is_utf8(span_of(bytes)))
        return;
    put_tex_as_html(bytes->data, &html);
    put_formula_text(bytes->data, &text);
    render(document_from_markdown(bytes->data));
    render(document_from_html(bytes->data));
    render(document_from_html(buffer_text(&html)));
}

static Buffer zipped(const Buffer *bytes)
{
    SCOPED Buffer name = {0}, contents = {0};
    Buffer zip = {0};
    size_t room = 40 * bytes->length + 1000, used = 0;
    struct archive *writer = LAZY(archive_write_new)();
    LAZY(archive_write_set_format_zip)(writer);
    LAZY(archive_write_set_options)(writer, "compression=store");
    LAZY(archive_write_open_memory)(writer, buffer_extend(&zip, room), room, &used);
    for (Span rest = span_of(bytes); take_file(&rest, &name, &contents);) {
        struct archive_entry *entry = LAZY(archive_entry_new)();
        LAZY(archive_entry_set_pathname)(entry, name.length > 0 && *name.data ? name.data : "a");
        LAZY(archive_entry_set_filetype)(entry, AE_IFREG);
        LAZY(archive_entry_set_size)(entry, (int64_t)contents.length);
        if (LAZY(archive_write_header)(writer, entry) >= ARCHIVE_WARN)
            LAZY(archive_write_data)(writer, contents.data, contents.length);
        LAZY(archive_entry_free)(entry);
    }
    LAZY(archive_write_free)(writer);
    buffer_cut(&zip, used);
    return zip;
}

static void ignore_progress(size_t done, size_t total)
{
    (void)done, (void)total;
}

/* Whatever is imported must be a problem's folder. */
void fuzz_import(const Buffer *bytes)
{
    SCOPED Buffer zip = zipped(bytes), path = scratch_path("export.zip"), bank = scratch_path("bank"),
                  scratch = scratch_path("work");
    Error error = {.lang = (Lang)(bytes->length & 1)};
    Importer importer = {bank.data, scratch.data, bytes->length % 7 ? NULL : "gbk", &error,
                         .progress = ignore_progress};
    const json_t *entry;
    make_folder(bank.data);
    make_folder(scratch.data);
    assert(write_buffer(&zip, path.data));
    importer_start(&importer);
    import_paths(&importer, &path.data, 1);
    FOR_EACH_JSON (entry, importer.problems) {
        assert(is_problem_folder(text_at(entry, "path")));
        problem_free(problem_skimmed(text_at(entry, "path"), &error));
    }
    importer_free(&importer);
    error_clear(&error);
    remove_tree(bank.data);
    remove_tree(scratch.data);
}

/* The first file is the statement. A draft must parse. */
void fuzz_draft(const Buffer *bytes)
{
    DraftTest tests[4];
    SCOPED Buffer name = {0}, statement = {0}, contents = {0}, draft = {0};
    Span rest = span_of(bytes);
    size_t count = 0;
    Reader errors = {.lang = LANG_EN};
    take_file(&rest, &name, &statement);
    for (; count < COUNT_OF(tests) && take_file(&rest, &name, &contents); count++) {
        tests[count] = (DraftTest){scratch_path((char[]){(char)('a' + count), 0}), count == 0};
        assert(write_buffer(&contents, tests[count].path.data));
    }
    if (count > 0 && is_utf8(span_of(&statement)) &&
        put_draft(tests, count, buffer_text(&statement), (Lang)(bytes->length & 1), &draft))
        format_free(format_parse(draft.data, draft.length, 0, &errors));
    assert(!errors.failed);
    reader_free(&errors);
    while (count > 0)
        buffer_free(&tests[--count].path);
}

/* Several files make a workbook. */
void fuzz_roster(const Buffer *bytes)
{
    SCOPED Buffer warnings = {0}, zip = starts_with(bytes->data, "==> ") ? zipped(bytes) : (Buffer){0};
    Error error = {.lang = (Lang)(bytes->length & 1)};
    Class class = {.audience = {.lang = error.lang}, &error, &warnings};
    start_lists(&class);
    assert(take_roster(&class, "roster", zip.data ? &zip : bytes, bytes->length % 7 ? NULL : "gbk") != error.is_set);
    class_free(&class);
    error_clear(&error);
}
