#include "base/memory.h"
#include "clues/context.h"

/* Seconds of processor time for all that follows the sanitizer and the profiler. */
#define BUDGET 22.0

static void clue_free(Clue *clue)
{
    json_decref(clue->text);
    buffer_free(&clue->fix);
}

void drop_last_clue(Finding *finding)
{
    clue_free(&finding->clues[--finding->clue_count]);
}

Clue *add_clue(Finding *finding, ClueKind kind, int line)
{
    if (finding->clue_count == MOST_CLUES)
        drop_last_clue(finding);
    Clue *clue = &finding->clues[finding->clue_count++];
    *clue = (Clue){.kind = kind, .line = line, .text = json_array()};
    return clue;
}

const Clue *clue_of_kind(const Finding *finding, ClueKind kind)
{
    for (const Clue *clue = finding->clues; clue < finding->clues + finding->clue_count; clue++)
        if (clue->kind == kind && !clue->unrelated)
            return clue;
    return NULL;
}

Message *at_line(int line, Message *phrase)
{
    return line > 0 ? MESSAGE(MSG_AT_LINE, line, phrase) : MESSAGE(MSG_SENTENCE, phrase);
}

static bool belongs_to(const Trial *trial, const Finding *finding)
{
    for (size_t i = 0; finding && i < finding->kind_count; i++)
        if (fails_in(trial, finding->kinds[i]))
            return true;
    return !finding && trial->verdict == VERDICT_AC && trial->result.verdict == VERDICT_AC;
}

static int compare_runs(const void *a, const void *b, void *trials)
{
    const Trial *all = trials;
    return example_compare(all[*(const size_t *)a].example, all[*(const size_t *)b].example);
}

Runs runs_of(const Search *search, const Finding *finding)
{
    Runs runs = {allocate(search->pool.count + 1, sizeof *runs.at), 0};
    for (size_t i = 0; i < search->pool.count; i++) {
        const Trial *trial = &search->trials[i];
        if (trial->done && trial->example->state == EXAMPLE_ANSWERED && belongs_to(trial, finding))
            runs.at[runs.count++] = i;
    }
    qsort_r(runs.at, runs.count, sizeof *runs.at, compare_runs, search->trials);
    return runs;
}

void thin_out(const Search *search, Runs *runs, size_t most, size_t longest)
{
    size_t fitting = 0;
    for (size_t i = 0; i < runs->count; i++)
        if (i == 0 || search->trials[runs->at[i]].example->input.length <= longest)
            runs->at[fitting++] = runs->at[i];
    runs->count = MIN(fitting, most);
    for (size_t i = 0; i < runs->count; i++)
        runs->at[i] = runs->at[i * fitting / runs->count];
}

static void free_clues(Finding *finding)
{
    while (finding->clue_count > 0)
        drop_last_clue(finding);
    trace_free(&finding->trace);
}

/* The later finding becomes one more way in which the earlier one fails. */
static void merge(Findings *findings, size_t earlier, size_t later)
{
    Finding *kept = &findings->at[earlier], *gone = &findings->at[later];
    for (size_t i = 0; i < gone->kind_count; i++)
        kept->kinds[kept->kind_count++] = gone->kinds[i];
    free_clues(gone);
    memmove(gone, gone + 1, (--findings->count - later) * sizeof *gone);
}

static bool share_a_line(const Finding *a, const Finding *b, ClueKind kind)
{
    const Clue *first = clue_of_kind(a, kind), *second = clue_of_kind(b, kind);
    return first && second && first->line > 0 && first->line == second->line;
}

/* A name is never lost by merging. */
static void merge_findings(Findings *findings, bool all)
{
    for (size_t later = findings->count; later-- > 1;) {
        for (size_t earlier = 0; earlier < later; earlier++) {
            const Finding *a = &findings->at[earlier], *b = &findings->at[later];
            bool keeps_name = (b->failure->trial.blame & ~a->failure->trial.blame) == 0;
            if (keeps_name && (all || share_a_line(a, b, CLUE_SANITIZER) || share_a_line(a, b, CLUE_TIME))) {
                merge(findings, earlier, later);
                break;
            }
        }
    }
}

static bool fails_a_sample(Search *search, const Finding *finding)
{
    Task task = search->plan->task;
    bool fails = false;
    for (size_t i = 0; !search->plan->own_input && i < task.problem->test_count && task.problem->tests[i].is_sample;
         i++) {
        Example sample;
        if (example_given(task, i, LANG_EN, &sample, NULL) && pool_has(&search->pool, &sample)) {
            size_t index = search_add(search, &sample);
            fails |= belongs_to(&search->trials[index], finding);
        }
        example_free(&sample);
    }
    return fails;
}

static int rank_of(const Clue *clue)
{
    bool blames_no_line = clue->line == 0 || clue->kind == CLUE_ORIGIN;
    return 1000 * clue->unrelated + 100 * clue->is_vague + 10 * blames_no_line + (int)clue->kind;
}

static void sort_clues(Finding *finding)
{
    for (size_t i = 1; i < finding->clue_count; i++) {
        Clue clue = finding->clues[i];
        size_t place = i;
        for (; place > 0 && rank_of(&finding->clues[place - 1]) > rank_of(&clue); place--)
            finding->clues[place] = finding->clues[place - 1];
        finding->clues[place] = clue;
    }
}

const Clue *clue_on_line(const Finding *finding, ClueKind kind, int line)
{
    for (const Clue *clue = finding->clues; clue < finding->clues + finding->clue_count; clue++)
        if (clue->kind == kind && clue->line == line)
            return clue;
    return NULL;
}

/* A branch is only where a fault shows, and a bad address is what a wrong format leads to. */
static bool is_outdone(const Finding *finding, const Clue *clue)
{
    const Evidence *evidence = finding->failure->trial.evidence;
    const Clue *partial = clue_of_kind(finding, CLUE_PARTIAL);
    if (partial && clue->unrelated && clue->kind == CLUE_SANITIZER)
        return clue->line == partial->second_line;
    if (clue->kind == CLUE_CONDITION && clue->line > 0)
        return clue_of_kind(finding, CLUE_REPAIR) || partial || clue_of_kind(finding, CLUE_SLIP);
    const Clue *warning = clue_on_line(finding, CLUE_COMPILER, clue->line);
    return clue->kind == CLUE_SANITIZER && evidence && evidence->kind == FAULT_WILD_ADDRESS && warning &&
           !warning->unrelated;
}

static void drop_lesser_clues(Finding *finding)
{
    for (size_t i = finding->clue_count; i-- > 0;) {
        /* A repair leaves no fault for the sanitizers, so it has mended this one. */
        finding->clues[i].unrelated &= finding->clues[i].kind != CLUE_SANITIZER || !clue_of_kind(finding, CLUE_REPAIR);
        if (is_outdone(finding, &finding->clues[i])) {
            clue_free(&finding->clues[i]);
            memmove(&finding->clues[i], &finding->clues[i + 1], (--finding->clue_count - i) * sizeof(Clue));
        }
    }
}

/* Whatever else goes wrong follows from a lost file, and runs that vary can show nothing. */
static bool can_learn_from_runs(const ClueContext *context)
{
    Cause cause = context->findings->at[0].failure->cause;
    return cause != CAUSE_INPUT_FILE && cause != CAUSE_OUTPUT_FILE && cause != CAUSE_VARIES && cause != CAUSE_LINKING;
}

static void investigate(ClueContext *context)
{
    Findings *findings = context->findings;
    bool has_source = context->program->source.path != NULL;
    bool searches = !context->quick && can_learn_from_runs(context), has_plan = !context->plan->own_input;
    for (Finding *finding = findings->at; finding < findings->at + findings->count; finding++) {
        add_file_clue(context, finding);
        if (can_learn_from_runs(context) || finding->failure->cause == CAUSE_LINKING)
            add_sanitizer_clue(context, finding);
        if (searches && has_source)
            add_time_clues(context, finding);
    }
    merge_findings(findings, false);
    const Trial *smallest = traced_trial(findings->at->failure);
    if (searches && has_source)
        findings->at->trace = trace_run(context->program, &context->outline, smallest->example, smallest);
    if (searches)
        charge(&context->program->subject, MAX(time_left(&context->program->subject) - BUDGET, 0.0));
    if (searches && has_source && has_plan && add_repair_clue(context) > 0)
        merge_findings(findings, true);
    if (searches && has_source)
        add_slip_clues(context, findings->at);
    for (Finding *finding = findings->at; finding < findings->at + findings->count; finding++) {
        if (searches && has_plan && !finding->failure->trial.blame)
            add_condition_clue(context, finding);
        if (!clue_of_kind(finding, CLUE_FILES))
            add_output_clues(context, finding);
        if (!context->quick && has_source && finding == findings->at)
            add_compiler_clues(context, finding);
        if (finding->trace.recording)
            add_origin_clue(context, finding);
        finding->fails_sample = finding->failure->cause != CAUSE_VARIES && fails_a_sample(context->search, finding);
        drop_lesser_clues(finding);
        sort_clues(finding);
    }
}

void find_clues(Findings *findings, Program *program, Diagnosis *diagnosis, bool quick, double budget)
{
    *findings = (Findings){.count = diagnosis->failure_count};
    if (findings->count == 0)
        return;
    for (size_t i = 0; i < findings->count; i++) {
        const Failure *failure = &diagnosis->failures[i];
        findings->at[i] = (Finding){.failure = failure, .kinds = {failure->kind}, .kind_count = 1};
    }
    Search *search = diagnosis->verdict == VERDICT_UB ? &diagnosis->sanitized : &diagnosis->judged;
    ClueContext context = {program, diagnosis, search, search->plan, findings, .quick = quick, .budget = budget};
    if (!quick && program->source.path)
        context.outline = outline_read(&program->source.text, program->source.language);
    investigate(&context);
    outline_free(&context.outline);
}

void findings_free(Findings *findings)
{
    for (size_t i = 0; i < findings->count; i++)
        free_clues(&findings->at[i]);
    findings->count = 0;
}

const char *clue_kind_name(ClueKind kind)
{
    static const char *const names[] = {
        [CLUE_FILES] = "files",         [CLUE_REPAIR] = "repair", [CLUE_SANITIZER] = "sanitizer",
        [CLUE_COMPILER] = "compiler",   [CLUE_TIME] = "time",     [CLUE_OUTPUT] = "output",
        [CLUE_CONDITION] = "condition", [CLUE_SLIP] = "slip",     [CLUE_PARTIAL] = "partial",
        [CLUE_ORIGIN] = "origin"};
    return names[kind];
}

/* Where the fault shows comes before where it can be mended. */
int line_of_finding(const Finding *finding)
{
    const Clue *seen = clue_of_kind(finding, CLUE_SANITIZER);
    if (seen && seen->line > 0)
        return seen->line;
    for (const Clue *clue = finding->clues; clue < finding->clues + finding->clue_count; clue++)
        if (clue->line > 0 && !clue->unrelated && clue->kind != CLUE_ORIGIN)
            return clue->line;
    return 0;
}
