/* The last steps for an incoming problem: its problem.txt, and its place in the bank. A hidden file in each folder says
 * what it was when it came, so that a later import knows it whatever the coach has changed. */
#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <utf8proc.h>

#include "base/hash.h"
#include "base/memory.h"
#include "draft/draft.h"
#include "exchange/import/incoming.h"
#include "os/staging.h"
#include "os/system.h"
#include "problem/disk.h"
#include "text/foreign.h"

#define RECORD ".imported"

void importer_start(Importer *importer)
{
    importer->problems = json_array();
    importer->skipped = json_array();
    importer->known = json_object();
    DIR *bank = opendir(importer->bank);
    for (const struct dirent *entry; bank && (entry = readdir(bank));) {
        SCOPED Buffer folder = path_in(importer->bank, entry->d_name), path = path_in(folder.data, RECORD);
        json_t *record = *entry->d_name == '.' ? NULL : json_load_file(path.data, 0, NULL);
        if (json_is_object(record))
            json_object_set_nocheck(importer->known, entry->d_name, record);
        json_decref(record);
    }
    if (bank)
        closedir(bank);
}

void importer_free(Importer *importer)
{
    json_decref(importer->problems);
    json_decref(importer->skipped);
    json_decref(importer->known);
}

void list_skipped(Importer *importer, const char *title, const char *reason)
{
    json_array_append_new(importer->skipped,
                          json_pack("{so so}", "title", name_json(shown(title)), "reason", name_json(shown(reason))));
}

/* One line of UTF-8, of a length that any name may have. */
static void tidy_name(Incoming *incoming, Buffer *name, size_t longest)
{
    SCOPED Buffer text = {0};
    put_as_utf8(incoming, trimmed(name), &text);
    size_t length = MIN(text.length, longest);
    while (length < text.length && (text.data[length] & 0xC0) == 0x80)
        length--;
    buffer_cut(&text, length);
    buffer_cut(name, 0);
    put_printable_name(name, buffer_text(&text));
    buffer_extend(name, 0);
}

/* Letters and digits of any script, with one dash for each run of anything else, so that no shell needs it quoted. */
static void put_slug(const char *text, Buffer *out)
{
    enum { LONGEST = 90 };
    bool has_gap = out->length > 0;
    int32_t character;
    for (utf8proc_ssize_t taken; out->length < LONGEST && *text &&
                                 (taken = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &character)) > 0;
         text += taken) {
        bool is_kept = strchr("LN", *utf8proc_category_string(character)) || character == '_' ||
                       (character == '+' && out->length > 0);
        put(out, is_kept && has_gap ? "-" : "");
        put_bytes(out, text, is_kept ? (size_t)taken : 0);
        has_gap = !is_kept && out->length > 0;
    }
}

static void tidy_names(Incoming *incoming)
{
    enum { LONGEST_TITLE = 200, LONGEST_NUMBER = 40 };
    tidy_name(incoming, &incoming->number, LONGEST_NUMBER);
    tidy_name(incoming, &incoming->title, LONGEST_TITLE);
    tidy_name(incoming, &incoming->english_title, LONGEST_TITLE);
    if (incoming->title.length == 0)
        put(&incoming->title,
            incoming->number.length > 0 ? incoming->number.data : TR(incoming->lang, "无题", "Untitled"));
    Buffer number = {0};
    put_slug(incoming->number.data, &number);
    buffer_free(&incoming->number);
    incoming->number = number;
}

static double limit_within(Incoming *incoming, double limit, double low, double high, double otherwise)
{
    double kept = limit > 0 ? MIN(MAX(limit, low), high) : otherwise;
    if (limit > 0 && kept != limit)
        NOTE(incoming, "它的限制 %g 超出了 qipan 的范围，改成了 %g。",
             "Its limit of %g is beyond what qipan takes, and became %g.", limit, kept);
    return kept;
}

static void put_setting(const char *key, const Buffer *value, Buffer *out)
{
    if (span_length(trimmed(value)) > 0)
        putf(out, "%s: %.*s\n", key, SPAN(trimmed(value)));
}

static void put_settings(Incoming *incoming, Buffer *out)
{
    Lang lang = incoming->lang;
    if (incoming->file.length > 0 &&
        (!name_fits(incoming->file.data, "+([A-Za-z0-9_-])") || incoming->file.length > 100))
        SKIP(incoming, "qipan 不能用“%s”作输入输出的文件名", "qipan cannot use \"%s\" to name its input and output",
             shown(incoming->file.data));
    put_setting(TR(lang, "标题", "title"), &incoming->title, out);
    put_setting(TR(lang, "英文标题", "english title"), &incoming->english_title, out);
    put_setting(TR(lang, "别名", "aliases"), &incoming->number, out);
    put_setting(TR(lang, "标签", "tags"), &incoming->tags, out);
    double seconds = limit_within(incoming, incoming->seconds, 0.05, 60, 1);
    putf(out, TR(lang, "时间: %gs\n内存: %.0fMB\n", "time: %gs\nmemory: %.0fMB\n"), seconds,
         ceil(limit_within(incoming, incoming->megabytes, 8, 16384, 256)));
    put_setting(TR(lang, "文件", "file"), &incoming->file, out);
    put_setting(TR(lang, "比较", "compare"), &incoming->comparison, out);
    put_setting(TR(lang, "检查器", "checker"), &incoming->checker, out);
}

static void write_description(Incoming *incoming)
{
    SCOPED Buffer text = {0};
    put_settings(incoming, &text);
    const Buffer *statement = incoming->statements;
    while (statement->length == 0 && statement + 1 < incoming->statements + STATEMENT_SLOTS)
        statement++;
    DraftTest *tests = allocate(incoming->test_count + 1, sizeof *tests);
    for (size_t i = 0; i < incoming->test_count; i++) {
        putf(&tests[i].path, "%s/%s.in", incoming->folder.data, incoming->tests[i].name.data);
        tests[i].is_sample = incoming->tests[i].is_sample;
    }
    if (incoming->reason.length == 0)
        put_draft(tests, incoming->test_count, buffer_text(statement), incoming->lang, &text);
    for (size_t i = 0; i < incoming->test_count; i++)
        buffer_free(&tests[i].path);
    free(tests);
    write_part(incoming, "problem.txt", span_of(&text));
}

static void write_statements(Incoming *incoming)
{
    static const char *const names[STATEMENT_SLOTS] = {"statement.md", "statement.zh.md", "statement.en.md"};
    for (StatementSlot slot = 0; slot < STATEMENT_SLOTS; slot++) {
        const Buffer *statement = &incoming->statements[slot];
        SCOPED Buffer text = {0};
        /* A first line that starts with "# " would be taken for the title, and left out. */
        putf(&text, "# %s\n\n%.*s\n", incoming->title.data, SPAN(trimmed(statement)));
        if (statement->length > 0)
            write_part(incoming, names[slot], span_of(&text));
    }
    if (incoming->missing_pictures > 0)
        NOTE(incoming, "题面里有图片不在导出的内容里。", "Some pictures of its statement are not in the export.");
}

static json_t *hash_json(uint64_t hash)
{
    return json_sprintf("%016" PRIx64, hash);
}

static json_t *record_of(const Incoming *incoming)
{
    uint64_t statement = HASH_START;
    bool has_statement = false;
    for (const Buffer *text = incoming->statements; text < incoming->statements + STATEMENT_SLOTS; text++) {
        statement = hash_step(statement, 0) ^ hash_bytes(buffer_text(text), text->length);
        has_statement |= text->length > 0;
    }
    SCOPED Buffer rules = {0};
    putf(&rules, "%g %g %s %s %s", incoming->seconds, incoming->megabytes, buffer_text(&incoming->file),
         buffer_text(&incoming->comparison), buffer_text(&incoming->checker));
    for (const IncomingAward *award = incoming->awards; award < incoming->awards + incoming->award_count; award++)
        putf(&rules, " %g:%zu", award->points, award->tests.count);
    return json_pack("{so so so so* so}", "rules", hash_json(hash_bytes(rules.data, rules.length)), "title",
                     name_json(incoming->title.data), "number", name_json(buffer_text(&incoming->number)), "statement",
                     has_statement ? hash_json(statement) : NULL, "tests", hash_json(incoming->tests_hash));
}

/* The folder of an earlier import with the same names, and the same tests or else the same statement; or null. */
static const char *earlier_import(Incoming *incoming, const json_t *record)
{
    const char *name, *changed = NULL;
    json_t *known;
    json_object_foreach (incoming->importer->known, name, known) {
        bool is_retitled = incoming->number.length > 0 && agree_on(known, record, "tests");
        if (!(agree_on(known, record, "title") || is_retitled) || !agree_on(known, record, "number"))
            continue;
        bool has_same_tests = agree_on(known, record, "tests"), has_same_text = agree_on(known, record, "statement");
        if (has_same_tests && has_same_text) {
            changed = name;
            break;
        }
        if ((has_same_tests || has_same_text) && !is_true_at(known, "seen"))
            changed = name;
    }
    known = changed ? json_object_get(incoming->importer->known, changed) : NULL;
    if (known && !(agree_on(known, record, "tests") && agree_on(known, record, "rules")))
        NOTE(
            incoming,
            "导出的测试点、分值或限制和上次导入的不同。题库里的没有动；要用新的，请先把这个文件夹移走，再导入一次。",
            "Its tests, points or limits differ from those imported before. The bank's are left alone; for the new ones, move that folder away and import again.");
    return changed;
}

static void require_it_opens(Incoming *incoming)
{
    Error error = {.lang = incoming->lang};
    problem_free(problem_skimmed(incoming->folder.data, &error));
    const char *cause = buffer_text(&error.text);
    if (error.is_set)
        put(&incoming->reason, cause + (starts_with(cause, incoming->folder.data) ? incoming->folder.length + 1 : 0));
    error_clear(&error);
}

static void move_into_bank(Incoming *incoming, json_t *record, Buffer *name)
{
    Importer *importer = incoming->importer;
    SCOPED Buffer text = {0}, title = {0};
    put_json(&text, json_incref(record));
    write_part(incoming, RECORD, span_of(&text));
    put_slug(incoming->title.data, &title);
    put(name, same_but_for_case(span_of(&title), span_of(&incoming->number)) ? "" : buffer_text(&incoming->number));
    put_slug(name->length + title.length > 0 ? buffer_text(&title) : "problem", name);
    const size_t length = name->length;
    for (int count = 2; !importer->error->is_set; count++) {
        SCOPED Buffer path = path_in(importer->bank, name->data);
        if (move_to_free_name(incoming->folder.data, path.data))
            break;
        if (errno != EEXIST && errno != ENOTEMPTY)
            FAIL_SYSTEM(importer->error, "无法写入 %s", "cannot write %s", shown(path.data));
        buffer_cut(name, length);
        putf(name, "-%d", count);
    }
    json_object_set_nocheck(importer->known, name->data, record);
}

void incoming_finish(Incoming *incoming)
{
    Importer *importer = incoming->importer;
    SCOPED Buffer name = {0};
    tidy_names(incoming);
    json_auto_t *record = record_of(incoming);
    const char *earlier = incoming->reason.length == 0 ? earlier_import(incoming, record) : NULL;
    if (!earlier) {
        write_points(incoming);
        write_statements(incoming);
        write_description(incoming);
    }
    if (!earlier && incoming->reason.length == 0 && !importer->error->is_set)
        require_it_opens(incoming);
    if (earlier)
        put(&name, earlier);
    else if (incoming->reason.length == 0)
        move_into_bank(incoming, record, &name);
    SCOPED Buffer path = path_in(importer->bank, buffer_text(&name));
    json_object_set_new(json_object_get(importer->known, buffer_text(&name)), "seen", json_true());
    if (incoming->reason.length > 0)
        list_skipped(importer, incoming->title.data, incoming->reason.data);
    else if (!importer->error->is_set)
        json_array_append_new(importer->problems,
                              json_pack("{so so so sb sO}", "title", name_json(incoming->title.data), "path",
                                        name_json(path.data), "number", name_json(buffer_text(&incoming->number)),
                                        "new", !earlier, "notes", incoming->notes));
    incoming_free(incoming);
}
