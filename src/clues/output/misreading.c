/* A wrong output is often right for a slightly different input: one with n less by one, or with n and m exchanged. Or
 * it is one of the input's own numbers, or takes no notice of one. */
#include <inttypes.h>

#include "base/memory.h"
#include "clues/output/output.h"
#include "format/inputs.h"

enum { MOST_FIELDS = 8, COMPARED = 60, FEWEST_COMPARED = 15, LONGEST_INPUT = 2000 };

#define BUDGET 1.0

/* A whole number that an input has just once. */
typedef struct {
    const char *name;
    Span word;
    int64_t value;
} InputField;

typedef struct {
    const Trial *trial;
    InputField fields[MOST_FIELDS];
    size_t count;
} FailedInput;

static Span word_at(const Buffer *text, Place place)
{
    Span rest = span_of(text);
    for (int64_t line = 1; line < place.line; line++)
        take_line(&rest);
    rest.at += MIN(place.column - 1, (int64_t)span_length(rest));
    return take_word(&rest);
}

/* Then a value is not a word of its own. */
static bool has_joins(const Line *line)
{
    for (size_t i = 0; i < line->item_count; i++)
        if (line->items[i].is_joined)
            return true;
    return false;
}

static FailedInput read_fields(const Format *format, const Trial *trial)
{
    const Buffer *input = &trial->example->input;
    FailedInput failed = {.trial = trial};
    Reader reader = {.cursor = cursor_on_text(input->data, input->length), .strict = true};
    Reading reading;
    reading_start(&reading, format, &reader, NULL);
    bool is_read = read_input(&reading);
    for (const Variable *field = format->variables; is_read && field < format->variables + format->variable_count;
         field++)
        if (field->kind == VALUE_NUMBER && !field->decimals && !is_repeated(field) && !field->in_cases &&
            !field->hidden && !has_joins(field->line) && failed.count < MOST_FIELDS)
            failed.fields[failed.count++] = (InputField){field->name, word_at(input, reading.places[field->index]),
                                                         reading.walk.values.columns[field->index].cells[0]};
    reading_free(&reading);
    reader_free(&reader);
    return failed;
}

/* Field `a` is moved by `step` or, if that is 0, exchanged with a later field. */
typedef struct {
    size_t a, b;
    int step;
} Change;

static bool make_changed(Task task, const FailedInput *failed, Change change, Example *example)
{
    const InputField *a = &failed->fields[change.a], *b = &failed->fields[change.b];
    const char *start = failed->trial->example->input.data;
    Buffer text = {0};
    if (a->value == INT64_MAX || a->value == INT64_MIN)
        return false;
    putf(&text, "%.*s%" PRId64, (int)(a->word.at - start), start, change.step ? a->value + change.step : b->value);
    if (change.step == 0)
        putf(&text, "%.*s%" PRId64, (int)(b->word.at - a->word.end), a->word.end, a->value);
    put(&text, change.step ? a->word.end : b->word.end);
    return example_make(task, &text, example);
}

typedef struct {
    Search *search;
    FailedInput inputs[COMPARED];
    size_t count;
} Comparer;

static uint64_t digest_of(const Buffer *text)
{
    return digest_words(buffer_text(text), text->length);
}

/* Returns on how many failures the output is the changed input's answer, or 0 as soon as one is not. */
static size_t answers_changed_input(const Comparer *comparer, Change change)
{
    Task task = comparer->search->plan->task;
    size_t matches = 0;
    for (size_t i = 0; i < comparer->count; i++) {
        Example changed;
        if (!make_changed(task, &comparer->inputs[i], change, &changed))
            continue;
        bool is_legal = example_answer(task, &changed),
             is_match = digest_of(&changed.answer) == comparer->inputs[i].trial->digest;
        example_free(&changed);
        if (is_legal && !is_match)
            return 0;
        matches += is_legal;
    }
    return matches;
}

/* Returns how often a change of the field changed the answer and not the output, or 0 if the output ever changed. */
static size_t ignores_field(const Comparer *comparer, size_t field)
{
    static const int steps[] = {1, -1, 2, -3, 7, -20};
    Search *search = comparer->search;
    size_t ignored = 0;
    for (size_t i = 0; i < comparer->count * 2 && search->cost < search->deadline; i++) {
        const FailedInput *failed = &comparer->inputs[i / 2];
        Example changed;
        if (!make_changed(search->plan->task, failed, (Change){field, field, steps[i % COUNT_OF(steps)]}, &changed))
            continue;
        bool is_legal = example_answer(search->plan->task, &changed);
        Trial trial = is_legal ? search_run_aside(search, &changed, search->mode) : (Trial){0};
        bool noticed = is_legal && trial.digest != failed->trial->digest;
        ignored += is_legal && digest_of(&changed.answer) != digest_of(&failed->trial->example->answer);
        trial_clear(&trial);
        example_free(&changed);
        if (noticed)
            return 0;
    }
    return ignored;
}

/* `sign` 0 asks whether the wrong number is the field itself; otherwise, whether it is off by the field. */
static bool follows_field(const Comparer *comparer, size_t field, int sign)
{
    bool varies = false;
    for (const FailedInput *failed = comparer->inputs; failed < comparer->inputs + comparer->count; failed++) {
        Difference difference;
        Whole value = failed->fields[field].value;
        if (!find_difference(failed->trial, (Comparison){.mode = COMPARE_TOKENS}, &difference) ||
            !difference.are_whole || difference.got_whole != (sign ? difference.answer_whole + sign * value : value))
            return false;
        varies |= value != comparer->inputs->fields[field].value;
    }
    return varies;
}

static bool tell_for_field(const Comparer *comparer, size_t a, Messages *out)
{
    const InputField *fields = comparer->inputs->fields;
    const char *name = fields[a].name;
    size_t count = 0, b = a + 1;
    while (b < comparer->inputs->count &&
           (count = answers_changed_input(comparer, (Change){a, b, 0})) < FEWEST_COMPARED)
        b++;
    if (count >= FEWEST_COMPARED)
        TELL(out, MSG_ANSWERS_EXCHANGED, count, name, fields[b].name);
    else if (follows_field(comparer, a, 0))
        TELL(out, MSG_PRINTS_FIELD, comparer->count, name);
    else if (follows_field(comparer, a, 1) || follows_field(comparer, a, -1))
        TELL(out, MSG_OFF_BY_FIELD, comparer->count, name);
    else if ((count = answers_changed_input(comparer, (Change){a, a, -1})) >= FEWEST_COMPARED)
        TELL(out, MSG_ANSWERS_ONE_LESS, count, name);
    else if ((count = answers_changed_input(comparer, (Change){a, a, 1})) >= FEWEST_COMPARED)
        TELL(out, MSG_ANSWERS_ONE_MORE, count, name);
    else if ((count = ignores_field(comparer, a)) >= FEWEST_COMPARED)
        TELL(out, MSG_IGNORES_FIELD, name, count);
    else
        return false;
    return true;
}

bool tell_misreading(ClueContext *context, const Finding *finding, const Differences *all, Messages *out)
{
    Search *search = context->search;
    if (!rules_make_inputs(context->plan->task) || all->count < FEWEST_COMPARED)
        return false;
    Runs runs = runs_of(search, finding);
    Comparer *comparer = allocate(1, sizeof *comparer);
    comparer->search = search;
    thin_out(search, &runs, COMPARED, LONGEST_INPUT);
    for (size_t i = 0; i < runs.count; i++) {
        const Trial *trial = &search->trials[runs.at[i]];
        if (trial->verdict == VERDICT_WA && trial->example != finding->failure->trial.example &&
            trial->example->input.length <= LONGEST_INPUT)
            comparer->inputs[comparer->count++] = read_fields(all->format, trial);
    }
    search_allow(search, BUDGET);
    bool found = false;
    for (size_t field = 0; comparer->count >= FEWEST_COMPARED && field < comparer->inputs->count && !found; field++)
        found = tell_for_field(comparer, field, out);
    free(comparer);
    free(runs.at);
    return found;
}
