#include "exchange/import/import.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/wrap.h"
#include "cli/options.h"
#include "os/guard.h"
#include "os/system.h"
#include "text/foreign.h"

/* A note that many problems have is told once. */
static void put_notes(const json_t *problems, Buffer *out)
{
    enum { MOST_NAMED = 5 };
    json_auto_t *by_note = json_object();
    json_t *problem, *text, *names;
    FOR_EACH_JSON (problem, problems) {
        FOR_EACH_JSON (text, json_object_get(problem, "notes")) {
            if (!json_object_get(by_note, json_string_value(text)))
                json_object_set_new(by_note, json_string_value(text), json_array());
            json_array_append_new(json_object_get(by_note, json_string_value(text)),
                                  json_string(file_name_of(text_at(problem, "path"))));
        }
    }
    const char *sentence;
    json_object_foreach (by_note, sentence, names) {
        SCOPED Buffer line = {0};
        for (size_t i = 0; i < MIN(json_array_size(names), (size_t)MOST_NAMED); i++)
            putf(&line, "%s%s", i > 0 ? T("、", ", ") : "", json_string_value(json_array_get(names, i)));
        if (json_array_size(names) > MOST_NAMED)
            putf(&line, T(" 等 %zu 道题", " and others, %zu in all"), json_array_size(names));
        putf(&line, T("：%s", ": %s"), sentence);
        put_wrapped(out, T("注意  ", "note   "), line.data, TEXT_COLUMNS);
    }
}

static void put_account(const Importer *importer, Buffer *out)
{
    const json_t *entry;
    size_t added = 0;
    FOR_EACH_JSON (entry, importer->problems) {
        added += is_true_at(entry, "new");
        if (is_true_at(entry, "new"))
            putf(out, "%s\n", text_at(entry, "path"));
    }
    put(out, added > 0 ? "\n" : "");
    put_notes(importer->problems, out);
    FOR_EACH_JSON (entry, importer->skipped) {
        SCOPED Buffer line = {0};
        putf(&line, T("%s：%s。", "%s: %s."), text_at(entry, "title"), text_at(entry, "reason"));
        put_wrapped(out, T("跳过  ", "skip   "), line.data, TEXT_COLUMNS);
    }
    SAY("新导入：%zu。原来就有：%zu。跳过：%zu。", "Imported: %zu. Already there: %zu. Skipped: %zu.", added,
        json_array_size(importer->problems) - added, json_array_size(importer->skipped));
    if (added > 0)
        SAY("下一步：qipan list %s", "Next: qipan list %s", shown(importer->bank));
}

/* The lock lasts as long as the process, so two imports into one bank take turns. */
static void open_bank(const char *bank)
{
    for (const char *slash = strchr(bank + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        SCOPED Buffer parent = {0};
        put_bytes(&parent, bank, (size_t)(slash - bank));
        mkdir(parent.data, 0777);
    }
    if (mkdir(bank, 0777) != 0 && errno != EEXIST)
        fail_system(T("无法创建 %s", "cannot create %s"), shown(bank));
    int folder = open(bank, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        fail_system(T("无法使用文件夹 %s", "cannot use the folder %s"), shown(bank));
    SCOPED Buffer description = path_in(bank, "problem.txt");
    if (access(description.data, F_OK) == 0)
        fail(T("%s 是一道题的文件夹；--out 应是放所有题的题库文件夹",
               "%s is one problem's folder; --out takes the bank, which holds them all"),
             shown(bank));
    flock(folder, LOCK_EX);
}

static int run(const Options *options)
{
    const char *bank = options->value[OPT_OUT];
    if (!bank || !*bank)
        fail(T("请用 --out 指定题库文件夹，如 --out 题库", "give a folder for the bank, as in --out bank"));
    open_bank(bank);
    Importer importer = {bank,   guard_start_in(bank), options->value[OPT_ENCODING],
                         &fatal, progress_set,         .problems = NULL};
    importer_start(&importer);
    progress_start(T("导入中", "Importing"));
    import_paths(&importer, options->files, (size_t)options->file_count);
    Buffer out = {0};
    if (options->value[OPT_JSON])
        print_json(json_pack("{sO sO}", "problems", importer.problems, "skipped", importer.skipped));
    else
        put_account(&importer, &out);
    print(&out);
    importer_free(&importer);
    return importer.has_bad_file ? EXIT_TROUBLE : EXIT_DONE;
}

const Verb IMPORT_VERB = {
    .name = "import",
    .run = run,
    .usage = "qipan import FILE... --out DIR [--encoding NAME] [--json]",
    .summary = {"把评测系统导出的题目导入题库", "Bring a judge's problems into a bank"},
    .examples = {"qipan import 导出.zip --out 题库\nqipan import fps.xml 模拟赛 --out 题库 --encoding gbk",
                 "qipan import export.zip --out bank\nqipan import fps.xml contest --out bank --encoding gbk"},
    .options = TAKES(OPT_OUT) | TAKES(OPT_JSON) | TAKES(OPT_ENCODING),
    .fewest_files = 1,
    .most_files = INT_MAX,
    .no_problem = true,
};
