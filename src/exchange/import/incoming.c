#include "exchange/import/incoming.h"

#include <errno.h>
#include <sys/stat.h>

#include "base/hash.h"
#include "base/memory.h"
#include "os/staging.h"
#include "os/system.h"
#include "problem/disk.h"
#include "text/encoding.h"
#include "text/foreign.h"

Incoming incoming_start(Importer *importer)
{
    Incoming incoming = {.importer = importer,
                         .lang = importer->error->lang,
                         .encoding = importer->encoding,
                         .notes = json_array(),
                         .pictures = json_object(),
                         .tests_hash = HASH_START};
    putf(&incoming.folder, "%s/problem%zu", importer->scratch, importer->made++);
    if (mkdir(incoming.folder.data, 0777) != 0)
        FAIL_SYSTEM(importer->error, "无法写入 %s", "cannot write %s", shown(importer->bank));
    incoming.tests = grow(NULL, &incoming.test_capacity, 1, sizeof *incoming.tests);
    incoming.awards = grow(NULL, &incoming.award_capacity, 1, sizeof *incoming.awards);
    return incoming;
}

void incoming_free(Incoming *incoming)
{
    Buffer *const texts[] = {&incoming->folder,        &incoming->reason,     &incoming->title,
                             &incoming->english_title, &incoming->number,     &incoming->tags,
                             &incoming->file,          &incoming->comparison, &incoming->checker};
    remove_tree(incoming->folder.data);
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        buffer_free(texts[i]);
    for (size_t i = 0; i < STATEMENT_SLOTS; i++)
        buffer_free(&incoming->statements[i]);
    for (size_t i = 0; i < incoming->test_count; i++)
        buffer_free(&incoming->tests[i].name);
    for (size_t i = 0; i < incoming->award_count; i++)
        free(incoming->awards[i].tests.at);
    free(incoming->tests);
    free(incoming->awards);
    folder_free(&incoming->embedded);
    json_decref(incoming->notes);
    json_decref(incoming->pictures);
}

void add_note(Incoming *incoming, const char *format, ...)
{
    SCOPED Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    vputf(&text, format, arguments);
    va_end(arguments);
    const json_t *known;
    FOR_EACH_JSON (known, incoming->notes)
        if (strcmp(json_string_value(known), text.data) == 0)
            return;
    json_array_append_new(incoming->notes, foreign_json(&text, false));
}

void write_part(Incoming *incoming, const char *name, Span contents)
{
    incoming->bytes += span_length(contents);
    if (span_length(contents) >= MOST_INPUT_BYTES)
        SKIP(incoming, "%s 超过了 64 MB", "%s is over 64 MB", name);
    if (incoming->bytes > (size_t)MOST_FOLDER_MEGABYTES * MEGABYTE)
        SKIP(incoming, "它的文件总共超过了 %d MB", "its files come to more than %d MB", MOST_FOLDER_MEGABYTES);
    if (incoming->reason.length > 0 || incoming->importer->error->is_set)
        return;
    SCOPED Buffer path = path_in(incoming->folder.data, name), parent = parent_of(path.data);
    if ((mkdir(parent.data, 0777) != 0 && errno != EEXIST) ||
        !write_file(path.data, contents.at, span_length(contents)))
        FAIL_SYSTEM(incoming->importer->error, "无法写入 %s", "cannot write %s", shown(incoming->importer->bank));
}

Buffer read_export_file(Incoming *incoming, const ExportFile *file)
{
    Buffer contents = {0};
    if (!file || incoming->reason.length > 0)
        return contents;
    if (file->fault)
        SKIP(incoming, "%s：%s", "%s: %s", shown(file->name), file->fault);
    else if (file->size >= MOST_INPUT_BYTES)
        SKIP(incoming, "%s 超过了 64 MB", "%s is over 64 MB", shown(file->name));
    else if (!read_file(file->path, MOST_INPUT_BYTES, &contents))
        SKIP(incoming, "无法读取 %s：%s", "cannot read %s: %s", shown(file->name),
             system_error_text(errno, incoming->lang));
    return contents;
}

/* A second import would not mend garbled text, so it is not let in. */
void put_as_utf8(Incoming *incoming, Span text, Buffer *out)
{
    SCOPED Buffer decoded = {0};
    put_decoded(&decoded, text, encoding_of(text, incoming->encoding));
    if (!is_utf8(span_of(&decoded)))
        SKIP(incoming, "它的文字不是 UTF-8 编码；如果是在中文 Windows 上存的，请加 --encoding gbk 再导入一次",
             "its text is not UTF-8; if it was saved on a Chinese Windows, import it again with --encoding gbk");
    const char *start = after_bom(buffer_text(&decoded));
    put_printable(out, start, (size_t)(span_of(&decoded).end - start));
}

Buffer read_export_text(Incoming *incoming, const ExportFile *file)
{
    SCOPED Buffer bytes = read_export_file(incoming, file);
    Buffer text = {0};
    put_as_utf8(incoming, span_of(&bytes), &text);
    return text;
}

const ExportFile *require_file(Incoming *incoming, Directory directory, const char *name)
{
    const ExportFile *file = file_in(directory, name);
    SCOPED Buffer ignored = {0};
    FOR_EACH_FILE (other, file || incoming->reason.length > 0 ? (Directory){0} : directory)
        put_as_utf8(incoming, span_of_text(other->name), &ignored);
    if (!file)
        SKIP(incoming, "缺少文件 %s", "the file %s is missing", shown(name));
    return file;
}

void add_tag(Incoming *incoming, const char *tag)
{
    enum { MOST_BYTES = 1000 };
    if (*tag && !strstr(tag, "://") && incoming->tags.length + strlen(tag) < MOST_BYTES) {
        put(&incoming->tags, incoming->tags.length > 0 ? ", " : "");
        put_printable_name(&incoming->tags, tag);
    }
}

void take_limits(Incoming *incoming, double seconds, double megabytes)
{
    if ((incoming->seconds > 0 && seconds > 0 && seconds != incoming->seconds) ||
        (incoming->megabytes > 0 && megabytes > 0 && megabytes != incoming->megabytes))
        NOTE(incoming, "各测试点的限制不同，现在都用其中最宽的。",
             "Its tests have different limits, and all now have the widest.");
    incoming->seconds = MAX(seconds, incoming->seconds);
    incoming->megabytes = MAX(megabytes, incoming->megabytes);
}

void refuse_kind(Incoming *incoming, const char *kind)
{
    static const struct {
        const char *kinds;
        Text what;
    } known[] = {
        {"interactive", {"交互题", "an interactive problem"}},
        {"communication multi-pass",
         {"要多次运行程序的通信题", "a communication problem, which runs a program several times"}},
        {"submit_answer submit-answer", {"提交答案题", "a problem for which answers are handed in, and no program"}},
        {"objective", {"客观题", "a quiz, with no program"}},
        {"remote_judge", {"远程评测题，数据在别的网站上", "judged on another site, which has its tests"}},
        {"wrapped", {"要把学生的代码嵌进模板的题", "a problem that joins a pupil's code to the judge's own"}}};
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (is_one_of(span_of_text(kind), known[i].kinds))
            SKIP(incoming, "它是%s", "it is %s", text_in(known[i].what, incoming->lang));
    SKIP(incoming, "qipan 不能评测“%s”这种题", "qipan cannot judge a problem of the kind \"%s\"", shown(kind));
}
