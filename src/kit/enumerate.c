/* Every legal input in order of size. A layer is the inputs that tie on all but dictionary order; each is built by
 * sharing out its sum among the things' numbers, filtered through the strict reader, and sorted. */
#include "base/memory.h"
#include "kit/example.h"

typedef struct {
    Task task;
    Case c;
    Thing low, high;
    Example *examples;
    size_t count, capacity;
} Layer;

static int32_t weight_of(Thing thing)
{
    return thing.x + thing.y + MAX(thing.z, 0);
}

static void place_things(Layer *layer, size_t left, int32_t sum)
{
    if (left == 0) {
        Example example;
        if (sum == 0 && example_make(layer->task, &layer->c, &example))
            APPEND(layer->examples, layer->count, layer->capacity) = example;
        return;
    }
    int32_t least = sum - (int32_t)(left - 1) * weight_of(layer->high);
    for (int32_t z = layer->low.z; z <= MIN(layer->high.z, sum); z++) {
        for (int32_t x = layer->low.x; x <= MIN(layer->high.x, sum); x++) {
            int32_t taken = x + MAX(z, 0);
            for (int32_t y = MAX(layer->low.y, least - taken); y <= MIN(layer->high.y, sum - taken); y++) {
                case_add(&layer->c, x, y, z);
                place_things(layer, left - 1, sum - taken - y);
                layer->c.count--;
            }
        }
    }
}

static int by_size(const void *a, const void *b)
{
    return example_compare(a, b);
}

static bool visit_layer(Layer *layer, Visitor *visitor)
{
    bool wanted = true;
    if (layer->count > 1)
        qsort(layer->examples, layer->count, sizeof(Example), by_size);
    for (size_t i = 0; wanted && i < layer->count; i++)
        if (i == 0 || example_compare(&layer->examples[i - 1], &layer->examples[i]) != 0)
            wanted = visitor->visit(visitor, &layer->examples[i].c);
    while (layer->count > 0)
        example_free(&layer->examples[--layer->count]);
    return wanted;
}

/* All inputs with `count` things on a board whose sides add up to `sides`. */
static bool visit_boards(Layer *layer, int32_t count, int32_t sides, Visitor *visitor)
{
    const Limits *limits = &layer->task.edition->limits;
    int32_t most = count * ((limits->reach ? 2 * limits->reach : sides) + MAX(limits->z.high, 0));
    int32_t fewest_rows = MAX(limits->rows.low, sides - limits->columns.high);
    int32_t most_rows = MIN(limits->rows.high, sides - limits->columns.low);
    for (int32_t sum = 0; sum <= most; sum++) {
        for (int32_t rows = fewest_rows; rows <= most_rows; rows++) {
            if (limits->square && 2 * rows != sides)
                continue;
            layer->c.rows = rows;
            layer->c.columns = sides - rows;
            layer->high = (Thing){limits->reach ? limits->reach : rows, limits->reach ? limits->reach : sides - rows,
                                  limits->z.high};
            place_things(layer, (size_t)count, sum);
        }
        if (!visit_layer(layer, visitor))
            return false;
    }
    return true;
}

bool enumerate(Task task, Visitor *visitor)
{
    const Limits *limits = &task.edition->limits;
    Layer layer = {.task = task, .low = {task.problem->first, task.problem->first, limits->z.low}};
    bool wanted = true;
    for (int32_t count = limits->count.low; wanted && count <= limits->count.high; count++)
        for (int32_t sides = limits->rows.low + limits->columns.low;
             wanted && sides <= limits->rows.high + limits->columns.high; sides++)
            wanted = visit_boards(&layer, count, sides, visitor);
    case_free(&layer.c);
    free(layer.examples);
    return wanted;
}

bool can_enumerate_all(Task task)
{
    const Limits *limits = &task.edition->limits;
    double boards = (double)limits->rows.high * limits->columns.high;
    return limits->count.high == 1 && boards * boards * (limits->z.high + 1) <= 1e6;
}
