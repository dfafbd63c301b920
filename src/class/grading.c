/* Judging a whole class on one problem. */
#include <stdatomic.h>

#include "base/memory.h"
#include "class/result_cache.h"

typedef struct {
    Class *class;
    size_t problem;
    Examiner *examiner;
    GradingOptions options;
    Buffer cache;
    Work **waiting;
    size_t count;
    atomic_size_t done;
} Grading;

static void leave_unchecked(Work *work, const char *remark)
{
    const HandedFile *file = work->file;
    work_free(work);
    *work = (Work){.state = WORK_UNCHECKED, .file = file};
    put(&work->remark, remark);
}

/* Takes over the report. Work that does worse than it did in `serve` may well have been for another problem. */
static void take_report(const Grading *grading, Work *work, Report *report)
{
    const Class *class = grading->class;
    SCOPED Buffer text = {0};
    read_summary(json_object_get(report, "summary"), &class->audience, work);
    putf(&work->report, "%s/%td.report", class->scratch, work->file - class->files);
    put_json(&text, report);
    if (!write_buffer(&text, work->report.data))
        system_failed(work->report.data);
    if (work->score >= work->file->doubtful_mark)
        return;
    buffer_cut(&text, 0);
    putf(&text,
         TR(class->audience.lang, "它在 serve 里得了 %d 分，可能是交给另一道题的；请在教师页面上确认",
            "serve gave it %d, perhaps for another problem; say which on the coach's page"),
         work->file->doubtful_mark);
    leave_unchecked(work, text.data);
}

static bool read_source(const Work *work, Source *source)
{
    bool is_read = source_read(source, work->file->path.data);
    source->language = work->file->language;
    return is_read;
}

static bool grade_one(void *context, size_t index, size_t job)
{
    (void)job;
    Grading *grading = context;
    const Examiner *examiner = grading->examiner;
    Work *work = grading->waiting[index];
    Source source;
    if (!read_source(work, &source))
        system_failed(work->file->path.data);
    SCOPED Buffer key = result_key(examiner->toolchain, &source);
    ExamineOptions options = {
        .quick = grading->options.quick, .scores = true, .jobs = MAX(examiner->settings.jobs / grading->count, 1)};
    Report *report = examine(examiner, source, &options, examiner->error);
    if (!report)
        return false;
    /* A result near a limit may come out otherwise on a quieter machine. */
    if (!is_true_at(report, "near_limit"))
        result_cache_keep(&grading->cache, &key, report);
    take_report(grading, work, report);
    grading->options.progress(++grading->done, grading->count);
    return true;
}

/* Takes its report from the cache, or gets its tools ready and lists it as waiting. */
static void sort_work(Grading *grading, Work *work)
{
    Examiner *examiner = grading->examiner;
    Lang lang = grading->class->audience.lang;
    Source source;
    if (!read_source(work, &source)) {
        work->state = WORK_UNREADABLE;
        putf(&work->remark, TR(lang, "无法读取源文件：%s", "the source cannot be read: %s"),
             system_error_text(work->file->error, lang));
    } else if (require_tool(examiner->toolchain, source.language, grading->class->error)) {
        SCOPED Buffer key = result_key(examiner->toolchain, &source);
        Report *report = result_cache_find(&grading->cache, &key);
        if (report) {
            take_report(grading, work, report);
        } else {
            toolchain_precompile(examiner->toolchain, &source, examiner->settings.jobs);
            grading->waiting[grading->count++] = work;
        }
    }
    source_free(&source);
}

static void grade_all(Grading *grading)
{
    Class *class = grading->class;
    Examiner *examiner = grading->examiner;
    grading->cache = result_cache_open(examiner, grading->options);
    for (Pupil *pupil = class->pupils; pupil < class->pupils + class->count; pupil++)
        if (pupil->work[grading->problem].file)
            sort_work(grading, &pupil->work[grading->problem]);
    /* Even when every report is known, as the plan has what the coach must be told of the marks. */
    if (!class->error->is_set && examiner_plan(examiner, grading->options.plan, NULL, class->warnings) &&
        grading->count > 0)
        in_parallel(examiner->settings.jobs, grading->count, grade_one, grading);
    put_new_faults(examiner, class->warnings);
    buffer_free(&grading->cache);
}

bool grade_problem(Class *class, size_t problem, Examiner *examiner, GradingOptions options)
{
    Grading grading = {class, problem, examiner, options, .waiting = allocate(class->count, sizeof(Work *))};
    if (!examiner->error->is_set && examiner_open(examiner, false))
        grade_all(&grading);
    for (Pupil *pupil = class->pupils; examiner->error->is_set && pupil < class->pupils + class->count; pupil++)
        if (pupil->work[problem].file)
            leave_unchecked(&pupil->work[problem], TR(class->audience.lang, "题目本身有问题，没能批改",
                                                      "the problem itself is at fault, so it could not be graded"));
    free(grading.waiting);
    return !class->error->is_set;
}
