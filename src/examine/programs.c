#include "examine/programs.h"

#include <inttypes.h>

#include "base/memory.h"
#include "format/inputs.h"
#include "source/rewrite.h"
#include "text/foreign.h"

/* Seconds: more than any budget. */
#define COST_WHEN_BROKEN 1000.0

/* A right program that is a little too slow still gives answers; it is `verify` that holds it to the limit. */
static RunSettings generous(RunSettings settings)
{
    settings.seconds = MAX(3 * settings.seconds, 5);
    settings.memory = MAX(settings.memory, (size_t)1024 * MEGABYTE);
    return settings;
}

static Program *built(Programs *programs, Program *program, const File *file, RunSettings settings, ProgramKind kind)
{
    Error *error = programs->error;
    if (program->toolchain || error->is_set)
        return program;
    program_from_problem(program, programs->toolchain, settings, kind, &programs->task.problem->folder, file);
    if (!program->compiled && !(program == &programs->solution && programs->task.problem->trusts_tests))
        blame_program(error, program, TR(error->lang, "无法编译。", "does not compile."), NULL, &program->compiler);
    return program;
}

Program *solution_of(Programs *programs)
{
    RunSettings settings = generous(programs->settings);
    settings.memory = programs->has_strict_memory ? programs->settings.memory : settings.memory;
    return built(programs, &programs->solution, programs->task.problem->solution, settings, PROGRAM_OF_PROBLEM);
}

static bool is_dropped(const Trial *trial)
{
    return trial->result.failed_assertion;
}

Trial *run_all(Programs *programs, Program *program, const Example *const *examples, size_t count, RunMode mode,
               bool repeats, double *cost)
{
    Error *error = programs->error;
    Trial *trials = allocate(count, sizeof *trials), **list = allocate(count, sizeof(Trial *));
    for (size_t i = 0; i < count; i++) {
        trials[i].example = examples[i];
        list[i] = &trials[i];
    }
    RunMode plain = mode;
    plain.plain = true;
    bool may_drop = mode.answers && program->kind != PROGRAM_GENERATOR;
    bool may_fail = program == &programs->solution && programs->task.problem->trusts_tests;
    for (size_t done = 0; done < count && !error->is_set;) {
        size_t end = done + program->subject.run(&program->subject, list + done, count - done, mode, 1e6);
        for (; done < end; done++) {
            const Trial *trial = &trials[done];
            *cost += trial->result.cost;
            if (!repeats || trial->verdict == VERDICT_AC || (may_drop && is_dropped(trial)))
                continue;
            if (!mode.plain && !trial->result.overran)
                program->subject.run(&program->subject, list + done, 1, plain, 1e6);
            if (trial->verdict != VERDICT_AC && !(may_drop && is_dropped(trial)) && !may_fail)
                blame_run(error, program, trial);
        }
    }
    *cost += error->is_set ? COST_WHEN_BROKEN : 0;
    free(list);
    return trials;
}

void free_trials(Trial *trials, size_t count)
{
    for (size_t i = 0; i < count; i++)
        trial_clear(&trials[i]);
    free(trials);
}

static void take_answer(Programs *programs, const Format *format, const Trial *trial, Example *example)
{
    put_bytes(&example->answer, buffer_text(&trial->got), trial->got.length);
    if (trial->verdict != VERDICT_AC && !is_dropped(trial))
        note_misbehaviour(programs, example, trial->verdict);
    bool kept = !programs->error->is_set && trial->verdict == VERDICT_AC &&
                (!format || answer_is_allowed(format, &example->input, &example->answer));
    example->state = kept ? EXAMPLE_ANSWERED : EXAMPLE_DROPPED;
    if (kept && trial->result.seconds > programs->slowest) {
        programs->slowest = trial->result.seconds;
        buffer_cut(&programs->slowest_input, 0);
        put_bytes(&programs->slowest_input, example->input.data, example->input.length);
    }
}

/* Every verb has some inputs answered before it judges any output, so the checker is tried on the first few. */
static double answer(Answerer *answerer, Task task, Example *const *examples, size_t count)
{
    enum { CHECKER_TRIALS = 5 };
    Programs *programs = (Programs *)answerer;
    double cost = 0;
    if (!has_fit_solution(programs)) {
        for (size_t i = 0; i < count; i++)
            examples[i]->state = EXAMPLE_DROPPED;
        return COST_WHEN_BROKEN;
    }
    pthread_mutex_lock(&programs->lock);
    Trial *trials = run_all(programs, solution_of(programs), (const Example *const *)examples, count,
                            (RunMode){.build = BUILD_QUICK, .answers = true}, true, &cost);
    for (size_t i = 0; i < count; i++)
        take_answer(programs, task.edition->format, &trials[i], examples[i]);
    if (task.problem->trusts_tests)
        cost += drop_unclean(programs, examples, count);
    for (size_t i = 0; i < count && task.problem->checker && programs->checker_trials < CHECKER_TRIALS; i++)
        programs->checker_trials +=
            examples[i]->state == EXAMPLE_ANSWERED && require_strict_checker(programs, examples[i]);
    pthread_mutex_unlock(&programs->lock);
    free_trials(trials, count);
    return cost;
}

static double act_out(Answerer *answerer, Task task, unsigned mistakes, const Example *const *examples, size_t count,
                      Outcome *outcomes)
{
    Programs *programs = (Programs *)answerer;
    int index = __builtin_ctz(mistakes);
    double cost = 0;
    pthread_mutex_lock(&programs->lock);
    Program *wrong = built(programs, &programs->wrong[index], task.problem->wrong_programs[index], programs->settings,
                           PROGRAM_OF_PROBLEM);
    Trial *trials = run_all(programs, wrong, examples, count, (RunMode){.build = BUILD_QUICK}, false, &cost);
    pthread_mutex_unlock(&programs->lock);
    for (size_t i = 0; i < count; i++)
        outcomes[i] = trials[i].done ? outcome_of(&trials[i]) : OUTCOME_LIMIT;
    free_trials(trials, count);
    return cost;
}

static Program *built_generator(Programs *programs)
{
    RunSettings settings = generous(programs->settings);
    settings.seconds = MAX(settings.seconds, 20);
    settings.file_io = NULL;
    return built(programs, &programs->generator, programs->task.problem->generator, settings, PROGRAM_GENERATOR);
}

static double generate(Answerer *answerer, Task task, Example *const *calls, size_t count)
{
    Programs *programs = (Programs *)answerer;
    double cost = 0;
    pthread_mutex_lock(&programs->lock);
    Program *generator = built_generator(programs);
    /* Only Python's fork server can pass arguments on, and only Python needs one. */
    RunMode mode = {.build = BUILD_QUICK, .plain = generator->source.language != LANGUAGE_PYTHON, .answers = true};
    Trial *trials = run_all(programs, generator, (const Example *const *)calls, count, mode, true, &cost);
    pthread_mutex_unlock(&programs->lock);
    Error *error = programs->error;
    for (size_t i = 0; i < count && !error->is_set; i++) {
        Reader reader = {.cursor = cursor_on_text(buffer_text(&trials[i].got), trials[i].got.length),
                         .lang = error->lang};
        Example made = {0};
        SCOPED Buffer how = {0};
        if (trials[i].got.length == 0)
            put(&how, TR(error->lang, "什么也没输出。", "printed nothing."));
        else if (!example_read(task, task.edition->format, &reader, &made))
            putf(&how,
                 TR(error->lang, "的输出不符合 problem.txt（第 %" PRId64 " 行：%s）。",
                    "printed an input that breaks problem.txt (line %" PRId64 ": %s)."),
                 reader.place.line, reader.message.data);
        if (how.length > 0)
            blame_program(error, generator, how.data, &calls[i]->input, &trials[i].got);
        example_free(calls[i]);
        *calls[i] = made;
        reader_free(&reader);
    }
    free_trials(trials, count);
    return cost;
}

void try_generator(Programs *programs)
{
    Program *generator = built_generator(programs);
    static const int sizes[] = {1, 2, 5, 20, 50, 100};
    double cost = 0;
    for (size_t i = 0; i < COUNT_OF(sizes) && !programs->error->is_set &&
                       generator->subject.has_build(&generator->subject, BUILD_SANITIZED);
         i++) {
        Example call = {0};
        putf(&call.input, "%zu %d", i + 1, sizes[i]);
        RunMode mode = {.build = BUILD_SANITIZED, .plain = true, .answers = true};
        free_trials(run_all(programs, generator, (const Example *const[]){&call}, 1, mode, true, &cost), 1);
        example_free(&call);
    }
}

/* Python has no sanitizers, but a second run shows an answer that varies. */
static void confirm_answers(Answerer *answerer, const Example *const *examples, size_t count)
{
    Programs *programs = (Programs *)answerer;
    Subject *subject = &programs->solution.subject;
    double cost = 0;
    pthread_mutex_lock(&programs->lock);
    RunMode mode = {.build = subject->has_build(subject, BUILD_SANITIZED) ? BUILD_SANITIZED : BUILD_QUICK,
                    .plain = count == 1};
    free_trials(run_all(programs, &programs->solution, examples, count, mode, true, &cost), count);
    pthread_mutex_unlock(&programs->lock);
}

static bool answer_precisely(Answerer *answerer, const Example *const *examples, size_t count, Buffer *outputs)
{
    Programs *programs = (Programs *)answerer;
    if (!has_fit_solution(programs))
        return false;
    pthread_mutex_lock(&programs->lock);
    bool is_run = run_precisely(solution_of(programs), examples, count, outputs);
    pthread_mutex_unlock(&programs->lock);
    return is_run;
}

/* The right program, rewritten to count its steps. If that does not compile, nothing is counted. */
static void build_counted(Programs *programs)
{
    const Problem *problem = programs->task.problem;
    const Source *source = &programs->solution.source;
    Outline outline = outline_read(&source->text, source->language);
    Folder folder = problem->folder;
    SCOPED Buffer text = {0};
    if (put_counted_source(&outline, programs->answerer.site_lines, MOST_SITES, &text)) {
        File *files = duplicate(folder.files, folder.count * sizeof *files);
        File *own = files + (problem->solution - folder.files);
        own->contents = text;
        folder.files = files;
        program_from_problem(&programs->counted, programs->toolchain, programs->solution.settings, PROGRAM_OF_PROBLEM,
                             &folder, own);
        free(files);
    }
    outline_free(&outline);
}

static double count_steps(Answerer *answerer, const Example *const *examples, size_t count, Steps *steps)
{
    Programs *programs = (Programs *)answerer;
    double cost = 0;
    for (size_t i = 0; i < count; i++)
        steps[i].count = 0;
    if (solution_of(programs)->source.language == LANGUAGE_PYTHON || programs->error->is_set)
        return cost;
    if (!programs->counted.toolchain)
        build_counted(programs);
    if (!programs->counted.compiled)
        return cost;
    Trial *trials = run_all(programs, &programs->counted, examples, count,
                            (RunMode){.build = BUILD_QUICK, .answers = true, .counts = true}, false, &cost);
    for (size_t i = 0; i < count; i++) {
        char *at = memmem(buffer_text(&trials[i].got), trials[i].got.length, COUNTS_HEADING, strlen(COUNTS_HEADING));
        for (at = at ? at + strlen(COUNTS_HEADING) : NULL; at && *at == ' ' && steps[i].count < MOST_SITES;)
            steps[i].at[steps[i].count++] = strtoull(at, &at, 10);
    }
    free_trials(trials, count);
    return cost;
}

/* Now, as other threads may be using the toolchain by the time that a program is needed. */
static void prepare_tool(Programs *programs, const File *file, size_t jobs)
{
    if (file && require_tool(programs->toolchain, language_of(file->name), programs->error))
        toolchain_precompile(programs->toolchain,
                             &(Source){.language = language_of(file->name), .text = file->contents}, jobs);
}

/* A problem that can do without its right program does so if that one's language is not installed. */
static void prepare_solutions_tool(Programs *programs, size_t jobs)
{
    Problem *problem = (Problem *)programs->task.problem;
    Error missing = {.lang = programs->error->lang};
    if (!problem->trusts_tests) {
        prepare_tool(programs, problem->solution, jobs);
    } else if (problem->solution &&
               !require_tool(programs->toolchain, language_of(problem->solution->name), &missing)) {
        put(&programs->unfitness, missing.text.data);
        problem->is_solution_unfit = programs->is_vetted = true;
    }
    error_clear(&missing);
}

Programs *programs_start(Problem *problem, RunSettings *settings, Toolchain *toolchain, bool strict_memory,
                         Error *error)
{
    Programs *programs = allocate(1, sizeof *programs);
    programs->answerer = (Answerer){.answer = answer,
                                    .act_out = act_out,
                                    .generate = generate,
                                    .confirm_answers = problem->trusts_tests ? NULL : confirm_answers,
                                    .answer_precisely = answer_precisely,
                                    .count_steps = count_steps};
    programs->task = (Task){problem, problem->editions};
    programs->toolchain = toolchain;
    programs->error = error;
    programs->checking.accepts = checker_accepts;
    programs->has_strict_memory = strict_memory;
    programs->checker_style = problem->editions->settings.checker;
    pthread_mutex_init(&programs->lock, NULL);
    pthread_mutex_init(&programs->vetting, NULL);
    prepare_solutions_tool(programs, settings->jobs);
    prepare_tool(programs, problem->generator, settings->jobs);
    prepare_tool(programs, problem->checker, settings->jobs);
    for (size_t i = 0; problem->mistakes[i].id; i++)
        prepare_tool(programs, problem->wrong_programs[i], settings->jobs);

    RunSettings own = generous(*settings);
    own.file_io = NULL;
    if (problem->checker) {
        built(programs, &programs->checker, problem->checker, own, PROGRAM_OF_PROBLEM);
        settings->checker = &programs->checking;
        hash_tests_for_checker(programs);
    }
    programs->settings = *settings;
    if (problem->editions->settings.file)
        programs->settings.file_io = problem->editions->settings.file;
    if (!problem->trusts_tests)
        solution_of(programs);
    problem->answerer = &programs->answerer;
    if (problem->checker && !error->is_set)
        settle_checker_style(programs);
    return programs;
}

enum { MOST_PROGRAMS = MOST_MISTAKES + 4 };

/* Null if it has not been built. */
static Program *program_at(Programs *programs, size_t index)
{
    Program *const own[] = {&programs->solution, &programs->counted, &programs->generator, &programs->checker};
    Program *program = index < COUNT_OF(own) ? own[index] : &programs->wrong[index - COUNT_OF(own)];
    return program->toolchain ? program : NULL;
}

void programs_rest(Programs *programs)
{
    for (size_t i = 0; programs && i < MOST_PROGRAMS; i++)
        if (program_at(programs, i))
            program_rest(program_at(programs, i));
}

void programs_free(Programs *programs)
{
    if (!programs)
        return;
    for (size_t i = 0; i < MOST_PROGRAMS; i++)
        if (program_at(programs, i))
            program_free(program_at(programs, i));
    buffer_free(&programs->slowest_input);
    buffer_free(&programs->key);
    buffer_free(&programs->unfitness);
    free(programs->test_hashes);
    free(programs);
}
