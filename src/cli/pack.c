#include <inttypes.h>

#include "cli/options.h"
#include "cli/output.h"
#include "run/system.h"

static bool write_zip(const void *package, const char *path)
{
    return package_zip(package, path);
}

static bool write_only_entry(const void *package, const char *path)
{
    const Buffer *data = &((const Package *)package)->entries[0].data;
    return write_file(path, data->data, data->length);
}

static const char *const NAMES[] = {"fps", "hydro", "luogu", "icpc", "lemon", NULL};
static const struct {
    void (*fill)(Package *package);
    bool (*write)(const void *package, const char *path);
    Text next_step;
} FORMATS[] = {
    {pack_fps,
     write_only_entry,
     {"在 HUSTOJ 后台的题目导入页上传它。新题默认隐藏，记得启用。",
      "Upload it on HUSTOJ's problem import page. The problem starts hidden."}},
    {pack_hydro,
     write_zip,
     {"在 Hydro 的题库里选择从 Hydro 导入，上传它。", "In Hydro's problem set, import it as a Hydro package."}},
    {pack_luogu,
     write_zip,
     {"在洛谷把它作为测试数据上传；题面可以从 qipan show 复制。",
      "Upload it on Luogu as the test data, and paste the statement from qipan show."}},
    {pack_icpc,
     write_zip,
     {"在 DOMjudge 里导入它；zip 的文件名会成为题目的短名。",
      "Import it in DOMjudge, which takes the short name from the zip's name."}},
    {pack_lemon,
     write_zip,
     {"把它解压到 LemonLime 的比赛文件夹，自动添加试题，再勾选标准输入输出。",
      "Unzip it in a LemonLime contest's folder, auto-add the task, and tick standard I/O."}},
};

static int run(const Options *options)
{
    Task task = options->task;
    const char *path = options->value[OPT_OUT];
    if (!options->value[OPT_FORMAT] || !path)
        fail(T("需要 --format 和 --out。用法：\n%s", "both --format and --out are needed. Usage:\n%s"),
             PACK_VERB.usage);
    size_t format = choice_option(options, OPT_FORMAT, NAMES);
    require_free_file(path, options->value[OPT_FORCE]);

    Suite suite;
    if (!suite_make(task, seed_option(options), &suite))
        fail_without_suite(task);
    Package package = {.task = task, .suite = &suite, .lang = language};
    FORMATS[format].fill(&package);
    save_file(path, FORMATS[format].write, &package);
    note(T("已写入 %s：%s，%s 版，%zu 个测试点，种子 %" PRIu64 "。\n%s",
           "wrote %s: %s, edition %s, %zu tests, seed %" PRIu64 ".\n%s"),
         path, task.problem->id, task.edition->name, suite.count, seed_option(options),
         text_in(FORMATS[format].next_step, language));
    package_free(&package);
    suite_free(&suite);
    return EXIT_DONE;
}

const Verb PACK_VERB = {
    .name = "pack",
    .run = run,
    .usage = "qipan pack PROBLEM --format fps|hydro|luogu|icpc|lemon --out FILE [--seed N]",
    .summary = {"把题目打包，供评测系统导入", "Pack a problem for a judge to import"},
    .examples = {"qipan pack 过河卒 --format hydro --out pawn.zip\nqipan pack horse --format fps --out horse.xml",
                 "qipan pack pawn --format hydro --out pawn.zip\nqipan pack horse --format fps --out horse.xml"},
    .options = TAKES(OPT_FORMAT) | TAKES(OPT_OUT) | TAKES(OPT_SEED) | TAKES(OPT_FORCE),
};
