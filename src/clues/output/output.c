#include "clues/output/output.h"

#include "base/memory.h"
#include "text/foreign.h"

bool holds_for_all(const Differences *all, size_t fewest,
                   bool (*test)(const Difference *difference, const Difference *first))
{
    for (size_t i = 0; i < all->count; i++)
        if (!test(&all->at[i], all->at))
            return false;
    return all->count >= fewest;
}

static size_t count_lines(const Buffer *text)
{
    size_t lines = 0, with_blank = 0;
    for (Span rest = span_of(text); rest.at < rest.end;) {
        with_blank++;
        if (span_length(take_line(&rest)) > 0)
            lines = with_blank;
    }
    return lines;
}

static void tell_line_breaks(const Trial *trial, Messages *out)
{
    size_t got = count_lines(&trial->got), wanted = count_lines(&trial->example->answer);
    if (got < wanted && !trial->got_is_cut)
        TELL(out, MSG_TOO_FEW_LINES, wanted, got);
    else if (got > wanted && !trial->got_is_cut)
        TELL(out, MSG_TOO_MANY_LINES, got, wanted);
    else
        TELL(out, MSG_MISPLACED_LINE_BREAKS);
}

/* What one run shows by itself. */
static bool tell_symptom(const Program *program, const Trial *trial, Messages *out)
{
    const char *file = program->settings.file_io;
    Symptom symptom = trial->blame ? SYMPTOM_NONE : trial->symptom;
    /* Linux takes the 64 for a width. */
    if (program->facts.uses_windows_format && strspn(buffer_text(&trial->got), " ") > 40)
        TELL(out, MSG_WINDOWS_FORMAT_PADS);
    else if (symptom == SYMPTOM_LINE_BREAKS)
        tell_line_breaks(trial, out);
    else if (symptom == SYMPTOM_SPACES)
        TELL(out, MSG_WRONG_SPACES);
    else if (symptom == SYMPTOM_ENCODING)
        TELL(out, MSG_OTHER_ENCODING);
    else if (symptom == SYMPTOM_NUL)
        TELL(out, MSG_PRINTS_NUL);
    else if (symptom == SYMPTOM_SILENT && file)
        TELL(out, MSG_EMPTY_OUTPUT_FILE, shown(file));
    else if (symptom == SYMPTOM_SILENT)
        TELL(out, MSG_PRINTS_NOTHING);
    else if (symptom == SYMPTOM_EXTRA_TEXT)
        TELL(out, MSG_EXTRA_TEXT);
    else if (symptom == SYMPTOM_WRAPPED)
        TELL(out, MSG_WRAPPED_ROUND);
    else
        return false;
    return true;
}

static void tell_outcome(const Trial *trial, Messages *out)
{
    SCOPED Buffer text = {0};
    put_excerpt(&text, "  ", trial->verdict == VERDICT_AC ? &trial->example->answer : &trial->got, 3, 70);
    if (trial->result.verdict != VERDICT_AC)
        TELL(out, MSG_INDENTED_VERDICT, verdict_code(trial->result.verdict));
    else if (text.length == 0)
        TELL(out, MSG_INDENTED_NOTHING);
    else
        TELL(out, MSG_TEXT, text.data);
}

static void tell_variation(const Failure *failure, Messages *out)
{
    TELL(out, MSG_ONE_RUN_GAVE);
    tell_outcome(&failure->trial, out);
    TELL(out, MSG_ANOTHER_GAVE);
    tell_outcome(&failure->other, out);
}

static bool tell_constant_output(const Search *search, const Trial *failed, Messages *out)
{
    enum { FEWEST_RUNS = 10, LONGEST = 30 };
    size_t runs = 0;
    for (const Trial *trial = search->trials; trial < search->trials + search->pool.count; trial++) {
        if (!trial->done || trial->example->state != EXAMPLE_ANSWERED)
            continue;
        if (trial->result.verdict != VERDICT_AC || trial->digest != failed->digest)
            return false;
        runs++;
    }
    Span rest = span_of(&failed->got), word = take_word(&rest);
    if (runs >= FEWEST_RUNS && span_length(word) == 0)
        TELL(out, MSG_ALWAYS_SILENT);
    else if (runs >= FEWEST_RUNS && span_length(word) <= LONGEST && span_length(take_word(&rest)) == 0)
        TELL(out, MSG_ALWAYS_PRINTS, word);
    else if (runs >= FEWEST_RUNS)
        TELL(out, MSG_ALWAYS_THE_SAME);
    return runs >= FEWEST_RUNS;
}

/* The failure that is shown comes first. With a checker, an output need not be like the one answer that is known. */
static Differences differences_of(const ClueContext *context, const Finding *finding)
{
    Runs runs = runs_of(context->search, finding);
    Differences all = {allocate(runs.count + 1, sizeof *all.at), 0, context->plan->task.edition->format, false};
    for (size_t i = 0; i < context->search->pool.count; i++)
        all.is_other_answer |=
            same_words(span_of(&finding->failure->trial.got), span_of(&context->search->trials[i].example->answer));
    Comparison comparison = context->program->settings.comparison;
    bool is_known =
        !context->program->settings.checker && find_difference(&finding->failure->trial, comparison, all.at);
    all.count = is_known;
    for (size_t i = 0; is_known && i < runs.count; i++) {
        const Trial *trial = &context->search->trials[runs.at[i]];
        if (trial->verdict == VERDICT_WA && trial->example != finding->failure->trial.example)
            all.count += find_difference(trial, comparison, &all.at[all.count]);
    }
    free(runs.at);
    return all;
}

/* Empties the text. */
static void add_output_clue(Finding *finding, Messages *text, bool is_vague)
{
    Clue *clue = add_clue(finding, CLUE_OUTPUT, 0);
    clue->is_vague = is_vague;
    json_array_extend(clue->text, text);
    json_array_clear(text);
}

/* A condition would only say when the answer is not the constant that is printed, or is an exact half. */
static void drop_conditions(Finding *finding)
{
    if (finding->clue_count > 0 && finding->clues[finding->clue_count - 1].kind == CLUE_CONDITION)
        drop_last_clue(finding);
}

/* Such a number is most often a marker or a start value that was left in place. */
static bool tell_negative(const Search *search, const Differences *all, Messages *out)
{
    enum { FEWEST_ANSWERS = 30 };
    size_t answers = 0;
    if (all->count == 0 || !all->at->are_numbers || all->at->got_number >= 0)
        return false;
    for (const Trial *trial = search->trials; trial < search->trials + search->pool.count; trial++) {
        if (strchr(buffer_text(&trial->example->answer), '-'))
            return false;
        answers += trial->example->state == EXAMPLE_ANSWERED;
    }
    if (answers >= FEWEST_ANSWERS)
        TELL(out, MSG_NEVER_NEGATIVE, all->at->got_word, answers);
    return answers >= FEWEST_ANSWERS;
}

static void add_patterns(ClueContext *context, Finding *finding)
{
    Differences all = differences_of(context, finding);
    json_auto_t *text = json_array();
    bool has_line = clue_of_kind(finding, CLUE_REPAIR) || clue_of_kind(finding, CLUE_SANITIZER);
    if (tell_rounding(context, &all, text)) {
        drop_conditions(finding);
        add_output_clue(finding, text, false);
    } else if (tell_text_pattern(&all, text)) {
        add_output_clue(finding, text, false);
    } else {
        if (tell_place_pattern(&all, text))
            add_output_clue(finding, text, false);
        if (tell_number_pattern(&all, text) || (!has_line && (tell_misreading(context, finding, &all, text) ||
                                                              tell_negative(context->search, &all, text))))
            add_output_clue(finding, text, false);
        else if (!clue_of_kind(finding, CLUE_SANITIZER) && tell_size_pattern(&all, text))
            add_output_clue(finding, text, true);
    }
    free(all.at);
}

void add_output_clues(ClueContext *context, Finding *finding)
{
    const Failure *failure = finding->failure;
    json_auto_t *text = json_array();
    if (failure->cause == CAUSE_VARIES) {
        tell_variation(failure, text);
    } else if (failure->trial.verdict != VERDICT_WA) {
        return;
    } else if (!context->quick && tell_constant_output(context->search, &failure->trial, text)) {
        drop_conditions(finding);
    } else if (!tell_symptom(context->program, &failure->trial, text)) {
        if (!context->quick && !failure->trial.blame)
            add_patterns(context, finding);
        return;
    }
    add_output_clue(finding, text, false);
}
