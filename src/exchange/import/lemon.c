/* The folder of a LemonLime contest. The contestants' work and marks are not read. */
#include "exchange/import/incoming.h"
#include "os/system.h"
#include "text/foreign.h"

enum { ORDINARY_TASK, ANSWERS_TASK, INTERACTIVE_TASK };
enum { BY_LINES, IGNORING_SPACES, BY_DIFF, AS_REALS, BY_LEMON_CHECKER, BY_TESTLIB_CHECKER };

/* An input named 3_lemon_SUbtaskDEPENDENCE_fLAg stands for all that the third case needs. */
static void read_cases(Incoming *incoming, Directory data, const json_t *cases)
{
    const json_t *entry, *input;
    FOR_EACH_JSON (entry, incoming->reason.length == 0 ? cases : NULL) {
        TestList tests = {0};
        size_t outputs = 0;
        FOR_EACH_JSON (input, incoming->reason.length == 0 ? json_object_get(entry, "inputFiles") : NULL) {
            const char *name = json_is_string(input) ? json_string_value(input) : "";
            size_t needed = (size_t)strtol(name, NULL, 10) - 1;
            if (strstr(name, "_lemon_SUbtaskDEPENDENCE_fLAg")) {
                for (size_t i = 0; needed < incoming->award_count && i < incoming->awards[needed].tests.count; i++)
                    list_test(&tests, incoming->awards[needed].tests.at[i]);
                continue;
            }
            const char *output = json_string_value(json_array_get(json_object_get(entry, "outputFiles"), outputs++));
            const ExportFile *file = require_file(incoming, data, name),
                             *answer = output ? require_file(incoming, data, output) : NULL;
            list_test(&tests, add_test_files(incoming, file ? file_name_of(file->name) : "", file, answer, false));
        }
        take_limits(incoming, real_at(entry, "timeLimit") / 1000, real_at(entry, "memoryLimit"));
        add_award(incoming, real_at(entry, "fullScore"), &tests);
        free(tests.at);
    }
}

/* The contest names the built program, so its source is looked for beside it. */
static void read_checker(Incoming *incoming, Directory data, const char *program, bool is_lemons)
{
    static const char *const endings[] = {".cpp", ".cc", ".c", ".py"};
    SCOPED Buffer stem = {0};
    put_replacing(&stem, program, "\\", "/");
    if (has_ending(stem.data, ".exe " SOURCE_ENDINGS))
        buffer_cut(&stem, (size_t)(strrchr(stem.data, '.') - stem.data));
    const ExportFile *source = NULL;
    for (size_t i = 0; i < COUNT_OF(endings) && !source; i++) {
        SCOPED Buffer name = {0};
        putf(&name, "%s%s", stem.data, endings[i]);
        source = file_in(data, name.data);
    }
    if (source)
        add_checker_file(incoming, is_lemons ? "lemon" : "testlib", data, source);
    else if (!take_stock_checker(incoming, span_of_text(file_name_of(stem.data))))
        SKIP(incoming, "它的检查器没有源程序；请把源程序存为 data/%s.cpp，再导入一次",
             "its checker has no source; save that as data/%s.cpp, and import it again", shown(stem.data));
}

static void read_comparison(Incoming *incoming, Directory data, const json_t *task)
{
    int mode = json_object_get(task, "comparisonMode") ? number_at(task, "comparisonMode") : IGNORING_SPACES;
    if (mode == IGNORING_SPACES || mode == BY_DIFF)
        put(&incoming->comparison, "line-tokens");
    else if (mode == AS_REALS)
        putf(&incoming->comparison, "1e-%d", MIN(MAX(number_at(task, "realPrecision"), 1), 18));
    else if (mode == BY_LINES)
        put(&incoming->comparison, "exact");
    else
        read_checker(incoming, data, text_at(task, "specialJudge"), mode == BY_LEMON_CHECKER);
}

static void read_files_used(Incoming *incoming, const json_t *task)
{
    const char *input = text_at(task, "inputFileName");
    bool reads_stream = is_true_at(task, "standardInputCheck"), writes_stream = is_true_at(task, "standardOutputCheck");
    if (reads_stream && writes_stream)
        return;
    SCOPED Buffer output = {0};
    put_bytes(&incoming->file, input, strcspn(input, "."));
    putf(&output, "%s.out", incoming->file.data);
    if (reads_stream || writes_stream || strcmp(input + incoming->file.length, ".in") != 0 ||
        strcmp(text_at(task, "outputFileName"), output.data) != 0)
        SKIP(incoming, "它的输入输出既不是 NAME.in 和 NAME.out，也不都是标准输入输出",
             "it uses neither NAME.in and NAME.out nor both standard streams");
}

static void read_task(Incoming *incoming, Directory directory, const json_t *task)
{
    const char *name = text_at(task, "sourceFileName");
    Directory data = subfolder(directory, "data");
    int kind = number_at(task, "taskType");
    put(&incoming->title, text_at(task, "problemTitle"));
    put(&incoming->number, name);
    if (kind != ORDINARY_TASK)
        refuse_kind(incoming, kind == ANSWERS_TASK       ? "submit-answer"
                              : kind == INTERACTIVE_TASK ? "interactive"
                                                         : "communication");
    read_files_used(incoming, task);
    read_cases(incoming, data, json_object_get(task, "testCases"));
    read_comparison(incoming, data, task);
    /* The name goes into patterns. */
    name = name_fits(name, "+([A-Za-z0-9_.-])") && strlen(name) < 100 ? name : "std";
    SCOPED Buffer by_contestant = {0}, in_folder = {0}, beside_data = {0}, statement = {0};
    putf(&by_contestant, "source/@(std|answer|answers|solution|标程)/%s.*", name);
    putf(&in_folder, "source/@(std|answer|answers|solution|标程)/%1$s/%1$s.*", name);
    putf(&beside_data, "data/%1$s/@(std|solution|%1$s).*", name);
    putf(&statement, "%s.@(md|html|pdf)", name);
    add_solution_files(incoming, directory, by_contestant.data);
    add_solution_files(incoming, directory, in_folder.data);
    add_solution_files(incoming, directory, beside_data.data);
    incoming->attachments = directory;
    add_statement_file(
        incoming, IN_ANY_LANGUAGE,
        statement_like(incoming, directory, file_like(directory, statement.data) ? statement.data : "*.pdf"));
}

void read_lemon(Importer *importer, Directory directory, const ExportFile *file, Stretch stretch)
{
    Incoming contest = incoming_start(importer);
    SCOPED Buffer start = {0};
    if (file->path && read_file(file->path, 16, &start) && *trimmed(&start).at != '{' &&
        !starts_with(buffer_text(&start), "\xEF\xBB\xBF"))
        SKIP(&contest, "这是旧版 Lemon 的比赛文件；请用 LemonLime 打开并保存一次，再导入",
             "this is a contest of the old Lemon; open it in LemonLime, save it, and import it again");
    json_auto_t *whole = read_json(&contest, file);
    const json_t *tasks = json_object_get(whole, "tasks"), *task;
    if (contest.reason.length > 0) {
        list_skipped(importer, file->name, contest.reason.data);
        importer->has_bad_file = true;
    }
    incoming_free(&contest);
    FOR_EACH_JSON (task, tasks) {
        Incoming incoming = incoming_start(importer);
        read_task(&incoming, directory, task);
        incoming_finish(&incoming);
        show_progress(importer, stretch, (double)(task_index + 1) / (double)json_array_size(tasks));
    }
}
