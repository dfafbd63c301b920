/* What a finding means. A cause is stated only when it is known; the rest are offered as possibilities. */
#include "clues/output/difference.h"
#include "examine/result.h"
#include "problem/sampling.h"
#include "report/graph.h"
#include "text/encoding.h"
#include "text/foreign.h"

/* A coach's wrong program has no cause, and may have no hint. */
static void tell_mistakes(const Mistake *mistakes, unsigned blame, Messages *out)
{
    for (const Mistake *mistake = mistakes; mistake->id; mistake++) {
        if (!(blame >> (mistake - mistakes) & 1))
            continue;
        TELL(out, *mistake->cause.en ? MSG_MISTAKE_WITH_CAUSE : MSG_MISTAKE, mistake->name, mistake->cause);
        if (*mistake->hint.zh || *mistake->hint.en)
            TELL(out, MSG_HINT, mistake->hint);
    }
}

static void tell_crash(const Trial *trial, SourceLanguage written_in, Messages *out)
{
    Crash crash = trial->result.crash;
    if (crash == CRASH_NONE && written_in != LANGUAGE_C && written_in != LANGUAGE_CPP)
        TELL(out, MSG_STATUS_NOT_0, trial->result.exit_status);
    else if (crash == CRASH_NONE)
        TELL(out, MSG_MAIN_NOT_0, trial->result.exit_status);
    else if (crash == CRASH_MEMORY)
        TELL(out, MSG_SEGMENTATION_FAULT);
    else if (crash == CRASH_ARITHMETIC)
        TELL(out, MSG_ARITHMETIC_ERROR);
    else if (crash == CRASH_ABORT)
        TELL(out, MSG_ABORTED);
    else
        TELL(out, MSG_ENDED_BY_SIGNAL, trial->result.signal);
}

static bool printed_the_answer(const Trial *trial)
{
    return trial->got.length > 0 && same_words(span_of(&trial->got), span_of(&trial->example->answer));
}

/* What happened, where the verdict alone does not say. Guesses are left out once a clue has named a line. */
static void tell_outcome(const Result *result, const Finding *finding, bool has_clue, Messages *out)
{
    const Trial *trial = &finding->failure->trial;
    const Program *program = &result->program;
    bool is_explained = line_of_finding(finding) > 0;
    bool only_status = trial->result.crash == CRASH_NONE && program->source.language != LANGUAGE_PYTHON;
    if (trial->verdict == VERDICT_TLE && trial->result.asleep)
        TELL(out, MSG_ASLEEP);
    else if (trial->verdict == VERDICT_TLE)
        TELL(out, is_explained ? MSG_TOO_SLOW : MSG_TOO_SLOW_UNEXPLAINED, program->settings.seconds);
    else if (trial->verdict == VERDICT_MLE && program->facts.static_size > program->settings.memory)
        TELL(out, MSG_ARRAYS_TOO_GREEDY, describe_arrays(program));
    else if (trial->verdict == VERDICT_MLE)
        TELL(out, is_explained ? MSG_TOO_GREEDY : MSG_TOO_GREEDY_UNEXPLAINED, program->settings.memory / MEGABYTE);
    else if (trial->verdict == VERDICT_RE && (only_status || !is_explained))
        tell_crash(trial, program->source.language, out);
    else if (trial->verdict == VERDICT_RE && printed_the_answer(trial))
        TELL(out, MSG_CRASHED_AFTER_ANSWER);
    else if (trial->verdict == VERDICT_OLE)
        TELL(out, MSG_TOO_MUCH_OUTPUT);
    else if (trial->verdict == VERDICT_UB)
        TELL(out, MSG_RIGHT_BY_LUCK);
    else if (trial->verdict == VERDICT_WA && !has_clue && result->examiner->plan.own_input)
        TELL(out, MSG_ONE_INPUT);
    else if (trial->verdict == VERDICT_WA && !has_clue)
        TELL(out, result->quick ? MSG_NO_SEARCH : MSG_NO_CAUSE_FOUND);
}

static void tell_other_verdicts(const Finding *finding, Messages *out)
{
    unsigned told = 1U << finding->kinds[0].verdict;
    for (size_t i = 1; i < finding->kind_count; i++) {
        Verdict verdict = finding->kinds[i].verdict;
        if (!(told >> verdict & 1))
            TELL(out, MSG_OTHER_VERDICT, verdict_code(verdict));
        told |= 1U << verdict;
    }
}

static Messages *describe_cause(const Result *result, const Finding *finding)
{
    const Failure *failure = finding->failure;
    Messages *out = json_array();
    tell_mistakes(result->examiner->task.problem->mistakes, failure->trial.blame, out);
    for (const Clue *clue = finding->clues; clue < finding->clues + finding->clue_count; clue++)
        if (!clue->unrelated && !clue->is_aside)
            json_array_extend(out, clue->text);
    if (failure->cause != CAUSE_VARIES && failure->cause != CAUSE_INPUT_FILE && failure->cause != CAUSE_OUTPUT_FILE) {
        tell_outcome(result, finding, json_array_size(out) > 0, out);
        tell_other_verdicts(finding, out);
        if (finding->is_search_cut_short)
            TELL(out, MSG_SEARCH_CUT_SHORT);
    }
    return out;
}

static Messages *describe_other_problems(const Finding *finding)
{
    Messages *out = json_array();
    for (const Clue *clue = finding->clues; clue < finding->clues + finding->clue_count; clue++) {
        Message *message;
        FOR_EACH_JSON (message, clue->unrelated ? clue->text : NULL)
            TELL(out, message_index == 0 ? MSG_ANOTHER_PROBLEM : MSG_TEXT, json_incref(message));
    }
    return out;
}

static Message *describe_word(Span word, size_t skipped)
{
    enum { LONGEST = 24 };
    SCOPED Buffer text = {0};
    put(&text, skipped > 0 ? "..." : "");
    put_printable(&text, word.at + skipped, MIN(span_length(word) - skipped, LONGEST));
    put(&text, span_length(word) - skipped > LONGEST ? "..." : "");
    /* Or a word's own comma would read as part of the sentence. */
    return MESSAGE(ispunct((unsigned char)word.end[-1]) ? MSG_QUOTED : MSG_TEXT, text.data);
}

/* In a table or a long word, the difference may lie outside the part that a report shows. */
static void tell_first_difference(const Difference *difference, Messages *out)
{
    enum { SHORT_WORD = 20, CONTEXT = 6 };
    Span got = difference->got_word, wanted = difference->answer_word;
    size_t same = 0;
    while (same < MIN(span_length(got), span_length(wanted)) && got.at[same] == wanted.at[same])
        same++;
    bool is_long = MAX(span_length(got), span_length(wanted)) > SHORT_WORD;
    if (span_length(difference->got) == 0 || span_length(wanted) == 0 ||
        (difference->answer_words == 1 && !difference->is_cut && !is_long))
        return;
    size_t skipped = is_long && same > CONTEXT ? same - CONTEXT : 0;
    Message *contrast = span_length(got) > 0
                            ? MESSAGE(MSG_SHOULD_BE, describe_word(wanted, skipped), describe_word(got, skipped))
                            : MESSAGE(MSG_OUTPUT_HAS_ENDED, describe_word(wanted, skipped));
    TELL(out, is_long ? MSG_FIRST_DIFFERENCE_IN_WORD : MSG_FIRST_DIFFERENCE, difference->line, difference->place,
         contrast, same + 1);
}

/* The difference may be null. */
static Messages *describe_remarks(const Result *result, const Finding *finding, const Difference *difference)
{
    const Trial *trial = &finding->failure->trial;
    Messages *out = json_array();
    SCOPED Buffer remark = {0};
    put_excerpt(&remark, "", &trial->remark, 3, 200);
    if (trial->verdict == VERDICT_WA && result->program.settings.checker)
        TELL(out, trial->example->lacks_answer ? MSG_CHECKER_ALONE : MSG_SEVERAL_ANSWERS);
    else if (difference && trial->symptom != SYMPTOM_ENCODING && finding->failure->cause != CAUSE_VARIES)
        tell_first_difference(difference, out);
    if (trial->verdict == VERDICT_WA && span_length(trimmed(&remark)) > 0)
        TELL(out, MSG_CHECKER_SAYS, remark.data);
    if (finding->fails_sample)
        TELL(out, MSG_FAILS_SAMPLE);
    const Plan *plan = &result->examiner->plan;
    for (size_t i = 0; plan->task.problem->trusts_tests && i < plan->test_count; i++) {
        if (plan->pool.entries[plan->tests[i].index].example == trial->example) {
            TELL(out, MSG_WHICH_TEST, i + 1);
            break;
        }
    }
    return out;
}

/* Python's own account of an exception is left out, as a clue has told it. So are the lines of qipan's fork server. */
static void put_errors(const Result *result, const Finding *finding, Buffer *out)
{
    enum { SHOWN_LINES = 8 };
    const Trial *trial = &finding->failure->trial;
    Span all = span_of(&trial->errors), kept[SHOWN_LINES];
    size_t count = 0;
    while (all.at < all.end && trial->verdict != VERDICT_UB) {
        Span line = take_line(&all);
        if (trial->evidence && result->program.source.language == LANGUAGE_PYTHON &&
            (starts_with(line.at, "Traceback (most") || starts_with(line.at, "  File \"")))
            break;
        if (span_length(line) > 0 && !starts_with(line.at, "qipan: cannot "))
            kept[count++ % SHOWN_LINES] = line;
    }
    SCOPED Buffer text = {0};
    put(&text, count > SHOWN_LINES ? "...\n" : "");
    for (size_t i = count - MIN(count, SHOWN_LINES); i < count; i++) {
        put_decoded(&text, kept[i % SHOWN_LINES], result->program.source.encoding);
        put(&text, "\n");
    }
    put_excerpt(out, "", &text, SHOWN_LINES + 1, 300);
}

static MessageId input_heading(const Result *result, const Failure *failure)
{
    if (result->examiner->plan.own_input)
        return MSG_YOUR_INPUT;
    if (failure->cause == CAUSE_VARIES || failure->cause == CAUSE_LINKING)
        return MSG_A_FAILING_INPUT;
    if (!can_sample(result->examiner->task))
        return MSG_SHORTEST_TEST;
    return failure->minimal ? MSG_SMALLEST_INPUT : MSG_SMALLEST_INPUT_FOUND;
}

/* A picture shows why the answer is what it is. That is no help with a crash, an overflow or the output's form. */
static bool picture_helps(Task task, const Finding *finding)
{
    const Trial *trial = &finding->failure->trial;
    return task.problem->hooks.picture && !clue_of_kind(finding, CLUE_SANITIZER) && trial->verdict == VERDICT_WA &&
           trial->symptom == SYMPTOM_NONE && finding->failure->cause == CAUSE_UNKNOWN &&
           strspn(buffer_text(&trial->example->answer), "0123456789") < 10;
}

/* A board problem's picture takes their place. */
static Message *describe_parts(Task task, const Buffer *input)
{
    if (task.problem->hooks.picture)
        return NULL;
    SCOPED Buffer excerpt = {0};
    SCOPED Buffer zh = {0};
    SCOPED Buffer en = {0};
    bool is_large = put_input(input, &excerpt);
    put_input_parts(task, input, is_large, LANG_ZH, &zh);
    put_input_parts(task, input, is_large, LANG_EN, &en);
    Text parts = {buffer_text(&zh), buffer_text(&en)};
    return MESSAGE(MSG_TEXT, parts);
}

static json_t *lines_to_quote(const Finding *finding)
{
    enum { MOST_QUOTED = 3 };
    json_t *lines = json_array(), *line;
    for (const Clue *clue = finding->clues; clue < finding->clues + finding->clue_count; clue++) {
        bool is_new = clue->line > 0 && !clue->unrelated && !clue->is_aside && json_array_size(lines) < MOST_QUOTED;
        FOR_EACH_JSON (line, lines)
            is_new &= json_integer_value(line) != clue->line;
        if (is_new)
            json_array_append_new(lines, json_integer(clue->line));
    }
    return lines;
}

static json_t *describe_clues(const Finding *finding)
{
    json_t *clues = json_array();
    for (const Clue *clue = finding->clues; clue < finding->clues + finding->clue_count; clue++)
        json_array_append_new(clues,
                              json_pack("{ss sO so* so* ss*}", "kind", clue_kind_name(clue->kind), "text", clue->text,
                                        "line", clue->line ? json_integer(clue->line) : NULL, "unrelated",
                                        clue->unrelated ? json_true() : NULL, "fix", clue->fix.data));
    return clues;
}

static json_t *mistake_ids(const Mistake *mistakes, unsigned blame)
{
    json_t *ids = json_array();
    for (size_t i = 0; mistakes[i].id; i++)
        if (blame >> i & 1)
            json_array_append_new(ids, json_string(mistakes[i].id));
    return ids;
}

json_t *kept_text(const Result *result, const Buffer *text)
{
    size_t longest = result->options->longest_text ? result->options->longest_text : SIZE_MAX;
    return bytes_json((Span){buffer_text(text), buffer_text(text) + MIN(text->length, longest)});
}

/* What is shown of one run. The difference gets a line of 0 if there is none to tell. */
static json_t *describe_example(const Result *result, const Trial *trial, MessageId heading, Difference *difference)
{
    Task task = with_draft(result->examiner->task);
    const Example *example = trial->example;
    *difference = (Difference){.line = 0};
    if (trial->verdict == VERDICT_WA)
        find_difference(trial, result->program.settings.comparison, difference);
    bool shows_output = trial->verdict == VERDICT_WA || trial->verdict == VERDICT_OLE ||
                        (trial->verdict == VERDICT_RE && trial->got.length > 0 && !printed_the_answer(trial));
    /* With UB the judge's build was right, and that is what the learner sees. */
    bool is_lucky = trial->verdict == VERDICT_UB;
    const Buffer *answer = example->lacks_answer ? &(Buffer){0} : &example->answer;
    return json_pack("{ss so so so* so* so so sb sb so* si}", "verdict", verdict_code(trial->verdict), "heading",
                     MESSAGE(heading), "input", kept_text(result, &example->input), "parts",
                     describe_parts(task, &example->input), "graph", describe_graph(task, &example->input), "answer",
                     kept_text(result, answer), "got", kept_text(result, is_lucky ? answer : &trial->got), "got_cut",
                     !is_lucky && trial->got_is_cut, "shows_output", shows_output, "lacks_answer",
                     example->lacks_answer ? json_true() : NULL, "differing_line", difference->line);
}

static json_t *describe_guess(const Result *result, const Trial *guess)
{
    Difference difference;
    json_t *example = describe_example(result, guess, MSG_GUESSED_INPUT, &difference);
    json_object_set_new(example, "remarks", json_pack("[o]", MESSAGE(MSG_RESTS_ON_A_GUESS)));
    return example;
}

json_t *describe_finding(const Result *result, const Finding *finding)
{
    Task task = result->examiner->task;
    const Failure *failure = finding->failure;
    Difference difference;
    json_t *described = describe_example(result, &failure->trial, input_heading(result, failure), &difference);
    int line = line_of_finding(finding);
    SCOPED Buffer errors = {0};
    put_errors(result, finding, &errors);
    json_object_update_new(described,
                           json_pack("{sb ss sb so so* so so so so so so*}", "minimal", failure->minimal, "errors",
                                     buffer_text(&errors), "has_picture", picture_helps(task, finding), "mistakes",
                                     mistake_ids(task.problem->mistakes, failure->trial.blame), "line",
                                     line ? json_integer(line) : NULL, "quoted", lines_to_quote(finding), "clues",
                                     describe_clues(finding), "cause", describe_cause(result, finding), "remarks",
                                     describe_remarks(result, finding, difference.line > 0 ? &difference : NULL),
                                     "others", describe_other_problems(finding), "guess",
                                     failure->guess.example ? describe_guess(result, &failure->guess) : NULL));
    const Trial *traced = traced_trial(failure);
    json_object_set_new(described, "trace",
                        describe_trace(&finding->trace, traced->example, traced, &result->program.settings));
    const Clue *origin = clue_of_kind(finding, CLUE_ORIGIN);
    if (origin && origin->is_aside)
        json_array_extend(json_object_get(json_object_get(described, "trace"), "notes"), origin->text);
    return described;
}
