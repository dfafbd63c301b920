#include "kit/example.h"

#include <string.h>

#include "base/embedded.h"
#include "base/memory.h"

bool example_make(Task task, const Case *c, Example *example)
{
    *example = (Example){0};
    task.problem->write(c, &task.edition->limits, &example->input);
    /* A case that reads back as another, such as two walls on one cell of a map, was not legal either. */
    bool legal = read_strictly(task, buffer_text(&example->input), example->input.length, &example->c) &&
                 example->c.count == c->count && example->c.rows == c->rows && example->c.columns == c->columns;
    if (!legal)
        example_free(example);
    return legal;
}

void example_solve(Task task, Example *example)
{
    /* Within an edition's limits, nothing else can go wrong. */
    if (task.problem->solve(&example->c, task.problem->modulus, &example->answer) != QIPAN_OK)
        out_of_memory();
}

bool example_sample(Task task, size_t index, Example *example)
{
    *example = (Example){0};
    const char *text;
    for (int number = 1; (text = embedded_file("problems/%s/samples/%d.in", task.problem->id, number)); number++) {
        if (read_strictly(task, text, strlen(text), NULL) && index-- == 0) {
            put(&example->input, text);
            read_strictly(task, text, strlen(text), &example->c);
            example_solve(task, example);
            return true;
        }
    }
    return false;
}

bool example_catches(Task task, const Example *example, unsigned mistakes)
{
    Buffer printed = {0};
    task.problem->model(&example->c, mistakes, &printed);
    bool differs = strcmp(buffer_text(&printed), buffer_text(&example->answer)) != 0;
    buffer_free(&printed);
    return differs;
}

static int64_t other_numbers(const Case *c)
{
    int64_t sum = 0;
    for (size_t i = 0; i < c->count; i++)
        sum += (int64_t)c->things[i].x + c->things[i].y + MAX(c->things[i].z, 0);
    return sum;
}

/* Legal inputs have no leading zeros, so at the first difference the longer run of digits is the larger number. */
static int dictionary_order(const char *a, const char *b)
{
    while (*a && *a == *b) {
        a++;
        b++;
    }
    size_t digits_a = strspn(a, "0123456789"), digits_b = strspn(b, "0123456789");
    return digits_a != digits_b ? COMPARE(digits_a, digits_b) : COMPARE(*a, *b);
}

int example_compare(const Example *a, const Example *b)
{
    if (a->c.count != b->c.count)
        return COMPARE(a->c.count, b->c.count);
    if (a->c.rows + a->c.columns != b->c.rows + b->c.columns)
        return COMPARE(a->c.rows + a->c.columns, b->c.rows + b->c.columns);
    int64_t sum_a = other_numbers(&a->c), sum_b = other_numbers(&b->c);
    return sum_a != sum_b ? COMPARE(sum_a, sum_b) : dictionary_order(buffer_text(&a->input), buffer_text(&b->input));
}

void example_free(Example *example)
{
    case_free(&example->c);
    buffer_free(&example->input);
    buffer_free(&example->answer);
}

void offer(Visitor *visitor, int32_t rows, int32_t columns, const Thing *things, size_t count)
{
    Case c = {.rows = rows, .columns = columns};
    for (size_t i = 0; i < count; i++)
        case_add(&c, things[i].x, things[i].y, things[i].z);
    visitor->visit(visitor, &c);
    case_free(&c);
}
