#include "problem/example.h"

#include <inttypes.h>

#include "base/hash.h"
#include "format/inputs.h"

static void take_values(Task task, const Values *values, Example *example)
{
    example->size = values->size;
    if (task.problem->hooks.adapt)
        task.problem->hooks.adapt(task, values, example);
}

bool example_make(Task task, Buffer *text, Example *example)
{
    *example = (Example){.input = *text, .size = {{text->length}}};
    *text = (Buffer){0};
    buffer_extend(&example->input, 0);
    if (!task.edition->format)
        return true;
    Values values;
    if (!read_exactly(task.edition->format, &example->input, &values)) {
        example_free(example);
        return false;
    }
    take_values(task, &values, example);
    values_free(&values);
    return true;
}

void put_tidied(Span text, Buffer *out)
{
    text.at = span_length(text) >= 3 ? after_bom(text.at) : text.at;
    text.end -= text.at < text.end && text.end[-1] == '\x1A';
    buffer_extend(out, 0);
    for (const char *mark; (mark = memchr(text.at, '\r', span_length(text))); text.at = mark + 1) {
        put_bytes(out, text.at, (size_t)(mark - text.at));
        put(out, mark + 1 < text.end && mark[1] != '\n' ? "\n" : "");
    }
    put_bytes(out, text.at, span_length(text));
    if (out->length > 0 && out->data[out->length - 1] != '\n')
        put(out, "\n");
}

bool example_read(Task task, const Format *format, Reader *reader, Example *example)
{
    const Span all = {reader->cursor.at, reader->cursor.end};
    *example = (Example){0};
    if (format) {
        Reading reading;
        reading_start(&reading, format, reader, &example->input);
        if (read_input(&reading) && read_end(reader))
            take_values(task, &reading.walk.values, example);
        reading_free(&reading);
    }
    if (!format || reader->failed) {
        buffer_cut(&example->input, 0);
        put_tidied(all, &example->input);
        example->size = (InputSize){{example->input.length}};
    }
    return !reader->failed;
}

/* A test that is exactly right stays as it is: 1.50 does not become 1.5. */
bool example_given(Task task, size_t index, Lang lang, Example *example, Buffer *refusal)
{
    const File *file = task.problem->tests[index].input;
    const Example *known = task.problem->tests[index].example;
    release_tests(task.problem);
    if (known) {
        *example = (Example){known->size, buffer_borrow(&known->input), buffer_borrow(&known->answer),
                             .state = known->state, .lacks_answer = known->lacks_answer};
        return true;
    }
    Buffer text = {0};
    put_tidied(span_of(&file->contents), &text);
    if (example_make(task, &text, example))
        return true;
    Reader reader = {.cursor = cursor_on_text(file->contents.data, file->contents.length), .lang = lang};
    bool legal = example_read(task, task.edition->format, &reader, example);
    if (!legal && refusal)
        putf(refusal, "%s:%" PRId64 ":%" PRId64 ": %s", file->name, reader.place.line, reader.place.column,
             reader.message.data);
    reader_free(&reader);
    if (task.problem->trusts_tests) {
        buffer_cut(&example->input, 0);
        put_tidied(span_of(&file->contents), &example->input);
    }
    return legal || task.problem->trusts_tests;
}

/* A built-in sample may belong to another edition. A coach's sample is shown even if it breaks the rules. */
bool example_sample(Task task, size_t index, Example *example)
{
    const Problem *problem = task.problem;
    for (size_t i = 0; i < problem->test_count && problem->tests[i].is_sample; i++) {
        bool shown = example_given(task, i, LANG_EN, example, NULL) || !problem->native;
        if (shown && index-- == 0) {
            if (problem->tests[i].expected) {
                buffer_free(&example->answer);
                put_tidied(span_of(&problem->tests[i].expected->contents), &example->answer);
            } else if (task.problem->answerer) {
                example_answer(task, example);
            }
            return true;
        }
        example_free(example);
    }
    *example = (Example){0};
    return false;
}

int example_compare(const Example *a, const Example *b)
{
    return compare_inputs(&a->size, buffer_text(&a->input), &b->size, buffer_text(&b->input));
}

/* What an example has borrowed outlasts every search. */
static Buffer copy_of(const Buffer *text)
{
    Buffer copy = {0};
    if (text->data && text->capacity == 0)
        return buffer_borrow(text);
    put_bytes(&copy, text->data, text->length);
    return copy;
}

/* The learner's own input may lie outside the edition, so this reads with the solver's limits. */
Example example_copy(Task task, const Example *example)
{
    Example copy = {example->size, copy_of(&example->input), copy_of(&example->answer), .state = example->state,
                    .lacks_answer = example->lacks_answer};
    Values values;
    if (example->native && read_exactly(task.edition->solver, &copy.input, &values)) {
        task.problem->hooks.adapt(task, &values, &copy);
        values_free(&values);
    }
    return copy;
}

void example_free(Example *example)
{
    if (example->native)
        example->free_native(example->native);
    buffer_free(&example->input);
    buffer_free(&example->answer);
    *example = (Example){0};
}

typedef struct {
    Task task;
    Visitor *visitor;
} Enumeration;

static bool visit_text(void *context, const Buffer *text)
{
    const Enumeration *enumeration = context;
    Buffer copy = {0};
    Example example;
    put_bytes(&copy, text->data, text->length);
    bool wanted = !example_make(enumeration->task, &copy, &example) ||
                  enumeration->visitor->visit(enumeration->visitor, &example);
    example_free(&example);
    return wanted;
}

bool enumerate(Task task, size_t quota, Visitor *visitor)
{
    return rules_make_inputs(task) &&
           enumerate_inputs(task.edition->format, quota, visit_text, &(Enumeration){task, visitor});
}

bool can_enumerate_all(Task task)
{
    return rules_make_inputs(task) && has_few_inputs(task.edition->format);
}

bool example_answer(Task task, Example *example)
{
    if (example->state == EXAMPLE_UNANSWERED)
        task.problem->answerer->answer(task.problem->answerer, task, &example, 1);
    return example->state == EXAMPLE_ANSWERED;
}

Outcome example_outcome(Task task, const Example *example, unsigned mistakes)
{
    Outcome outcome;
    task.problem->answerer->act_out(task.problem->answerer, task, mistakes, &example, 1, &outcome);
    return outcome;
}

uint64_t digest_words(const char *text, size_t length)
{
    uint64_t digest = HASH_START;
    for (size_t i = 0; i < length; i++) {
        if (isspace((unsigned char)text[i]))
            continue;
        bool starts_word = i == 0 || isspace((unsigned char)text[i - 1]);
        digest = hash_step(digest, (unsigned char)text[i] + (starts_word ? 256U : 0U));
    }
    return digest;
}
