/* Every legal input in order of size.
 *
 * A layer is the inputs that tie on the first two levels of size. Within it the last level is taken in bands, each
 * found by trying every run of choices that stays within the band's budget, like an odometer, and then sorted. A level
 * is exhausted when no choice was left out for want of its budget. */
#include "base/memory.h"
#include "format/making.h"

/* In choices made without finding anything new, and in bytes held for one band. */
enum { MOST_FRUITLESS_WORK = 4000000, MOST_BAND_BYTES = 60000000 };

typedef struct {
    int64_t value, last;
} Choice;

typedef struct {
    InputSize size;
    Buffer text;
} Found;

typedef struct {
    Walk walk;
    Weight budget[LEVELS];
    bool cut[LEVELS];
    int last_of_level[LEVELS]; /* the single number that must take all that its level has left, or NO_VARIABLE */
    Choice *choices;
    size_t made, count, capacity;
    size_t work, band_bytes;
    Found *found;
    size_t found_count, found_capacity;
} Enumerator;

static int64_t budget_left(const Enumerator *enumerator, Level level, uint64_t spent)
{
    Weight used = enumerator->walk.values.size.levels[level] + spent;
    return used > enumerator->budget[level] ? -1 : (int64_t)(enumerator->budget[level] - used);
}

static bool choose(Enumerator *enumerator, Range range, int64_t *value)
{
    enumerator->work++;
    if (range.low > range.high)
        return false;
    if (enumerator->made == enumerator->count)
        APPEND(enumerator->choices, enumerator->count, enumerator->capacity) = (Choice){range.low, range.high};
    *value = enumerator->choices[enumerator->made++].value;
    return true;
}

/* A value in the range that is no farther from `simplest` than the level can afford. */
static bool choose_affordable(Enumerator *enumerator, Level level, uint64_t spent, Range range, int64_t simplest,
                              bool takes_all, int64_t *value)
{
    int64_t left = budget_left(enumerator, level, spent);
    if (range.low > range.high)
        return false;
    Range affordable = {add_saturating(simplest, -left), add_saturating(simplest, left)};
    enumerator->cut[level] |= range.low < affordable.low || range.high > affordable.high;
    if (takes_all && range.low >= simplest)
        affordable.low = affordable.high;
    return left >= 0 &&
           choose(enumerator, (Range){MAX(range.low, affordable.low), MIN(range.high, affordable.high)}, value);
}

/* On a sparse map a mark costs one at the first level, and its row and column at the last. */
static bool choose_map_cell(Enumerator *enumerator, uint64_t place, uint64_t *marks, uint64_t *spent, int64_t *rank)
{
    bool has_marks = budget_left(enumerator, LEVEL_COUNTS, *marks) > 0;
    bool has_room = budget_left(enumerator, LEVEL_REST, *spent + place) >= 0;
    enumerator->cut[LEVEL_COUNTS] |= !has_marks;
    enumerator->cut[LEVEL_REST] |= has_marks && !has_room;
    *rank = 0;
    if (has_marks && has_room && !choose(enumerator, (Range){0, 1}, rank))
        return false;
    *marks += (uint64_t)*rank;
    *spent += *rank ? place : 0;
    return true;
}

static bool choose_string(Enumerator *enumerator, const Variable *variable)
{
    Walk *walk = &enumerator->walk;
    Range lengths = allowed_range(walk, variable, true), ranks = {0, (int64_t)strlen(variable->symbols) - 1};
    int64_t length = lengths.low, rank = 0;
    if (variable->fixed_length
            ? lengths.low > lengths.high
            : !choose_affordable(enumerator, LEVEL_COUNTS, 0, lengths, variable->simplest.small, false, &length))
        return false;
    if (length > MOST_FRUITLESS_WORK)
        return false;
    char *cells = column_add_text(column_of(walk, variable), (size_t)length);
    uint64_t marks = 0, spent = 0;
    for (int64_t i = 0; i < length; i++) {
        if (variable->sparse ? !choose_map_cell(enumerator, (uint64_t)(walk->rows.index + i), &marks, &spent, &rank)
                             : !choose_affordable(enumerator, LEVEL_REST, spent, ranks, 0, false, &rank))
            return false;
        spent += variable->sparse ? 0 : (uint64_t)rank;
        cells[i] = variable->symbols[rank];
    }
    return value_keeps_rules(walk, variable, true);
}

static bool choose_big(Enumerator *enumerator, const Variable *variable)
{
    Walk *walk = &enumerator->walk;
    Interval allowed = allowed_interval(walk, variable, true);
    Range offsets = {number_clamped(number_subtract(&walk->scratch, allowed.low, variable->simplest)),
                     number_clamped(number_subtract(&walk->scratch, allowed.high, variable->simplest))};
    int64_t offset;
    return choose_affordable(enumerator, LEVEL_REST, 0, offsets, 0, false, &offset) &&
           add_big_near(walk, variable, number_add(&walk->scratch, variable->simplest, whole(offset)));
}

static bool choose_value(Walk *walk, const Variable *variable)
{
    Enumerator *enumerator = (Enumerator *)walk;
    /* A rule that is no plain bound, or a number past 64 bits, costs about as much as this many plain choices. */
    enum { WORK_OF_A_CHECK = 6, WORK_OF_A_TOTAL = 40, WORK_OF_A_BIG_NUMBER = 40 };
    if (variable->kind == VALUE_BIG)
        enumerator->work += WORK_OF_A_BIG_NUMBER;
    if (variable->has_checks)
        enumerator->work += walk->format->total_count > 0 ? WORK_OF_A_TOTAL : WORK_OF_A_CHECK;
    if (variable->kind == VALUE_STRING)
        return choose_string(enumerator, variable);
    if (variable->kind == VALUE_BIG)
        return choose_big(enumerator, variable);
    int64_t value;
    bool takes_all = enumerator->last_of_level[variable->level] == variable->index;
    return choose_affordable(enumerator, variable->level, 0, range_to_fill(walk, variable), variable->simplest.small,
                             takes_all, &value) &&
           try_number(walk, variable, value);
}

static bool next_choices(Enumerator *enumerator)
{
    enumerator->count = enumerator->made;
    while (enumerator->count > 0 &&
           enumerator->choices[enumerator->count - 1].value == enumerator->choices[enumerator->count - 1].last)
        enumerator->count--;
    if (enumerator->count > 0)
        enumerator->choices[enumerator->count - 1].value++;
    return enumerator->count > 0;
}

static bool has_given_up(const Enumerator *enumerator)
{
    return enumerator->work > MOST_FRUITLESS_WORK || enumerator->band_bytes > MOST_BAND_BYTES;
}

/* Finds the layer's inputs whose last level is from `least` up to its budget. */
static void search_band(Enumerator *enumerator, Weight least)
{
    Walk *walk = &enumerator->walk;
    const Weight *levels = walk->values.size.levels, *budget = enumerator->budget;
    enumerator->count = enumerator->band_bytes = 0;
    enumerator->cut[LEVEL_REST] = false;
    do {
        walk_restart(walk);
        enumerator->made = 0;
        size_t work_before = enumerator->work;
        bool whole_input = walk_input(walk);
        enumerator->work += 1 + walk->text->length / 16;
        if (!whole_input || levels[LEVEL_COUNTS] != budget[LEVEL_COUNTS] ||
            levels[LEVEL_SIDES] != budget[LEVEL_SIDES] || levels[LEVEL_REST] < least)
            continue;
        Found found = {.size = walk->values.size};
        put_bytes(&found.text, walk->text->data, walk->text->length);
        APPEND(enumerator->found, enumerator->found_count, enumerator->found_capacity) = found;
        enumerator->band_bytes += found.text.length + 100;
        enumerator->work -= MIN(enumerator->work, 8 * (enumerator->work - work_before));
    } while (next_choices(enumerator) && !has_given_up(enumerator));
}

static int by_size(const void *a, const void *b)
{
    const Found *first = a, *second = b;
    return compare_inputs(&first->size, buffer_text(&first->text), &second->size, buffer_text(&second->text));
}

typedef struct {
    VisitText *visit;
    void *context;
    size_t left; /* of the quota */
    bool stopped, left_out;
} Receiver;

static void deliver_band(Enumerator *enumerator, Receiver *receiver)
{
    receiver->stopped |= has_given_up(enumerator);
    if (enumerator->found_count > 1 && !receiver->stopped)
        qsort(enumerator->found, enumerator->found_count, sizeof(Found), by_size);
    for (size_t i = 0; i < enumerator->found_count; i++) {
        receiver->left_out |= receiver->left == 0;
        if (!receiver->stopped && receiver->left > 0) {
            receiver->left--;
            receiver->stopped = !receiver->visit(receiver->context, &enumerator->found[i].text);
        }
        buffer_free(&enumerator->found[i].text);
    }
    enumerator->found_count = 0;
}

/* Each band repeats the search of those before it, so bands widen until each brings a good part of all found so far. */
static void visit_layer(Enumerator *enumerator, Receiver *receiver)
{
    size_t total = 0;
    for (Weight least = 0, width = 1; !receiver->stopped && receiver->left > 0;
         least = enumerator->budget[LEVEL_REST] + 1) {
        enumerator->budget[LEVEL_REST] = least + width - 1;
        search_band(enumerator, least);
        size_t count = enumerator->found_count;
        deliver_band(enumerator, receiver);
        if (!enumerator->cut[LEVEL_REST])
            return;
        total += count;
        if (count == 0 ? total > 0 || least > 8 : 3 * count < total)
            width += count == 0 ? (width + 3) / 4 : width;
        receiver->stopped |= least > INT64_MAX / 4;
    }
    receiver->left_out = true;
}

static void find_last_of_levels(Enumerator *enumerator, const Format *format)
{
    for (Level level = 0; level < LEVELS; level++)
        enumerator->last_of_level[level] = NO_VARIABLE;
    for (const Variable *variable = format->variables; variable->name; variable++) {
        bool single = !is_repeated(variable) && !variable->in_cases && variable->kind == VALUE_NUMBER;
        if (variable->level != LEVEL_REST)
            enumerator->last_of_level[variable->level] = single ? variable->index : NO_VARIABLE;
        if (variable->kind == VALUE_STRING && (variable->sparse || !variable->fixed_length))
            enumerator->last_of_level[LEVEL_COUNTS] = NO_VARIABLE;
    }
}

bool enumerate_inputs(const Format *format, size_t quota, VisitText *visit, void *context)
{
    static const ValueSource source = {.value = choose_value};
    Enumerator enumerator = {.work = 0};
    Receiver receiver = {.visit = visit, .context = context};
    Buffer text = {0};
    walk_start(&enumerator.walk, format, &source, &text);
    find_last_of_levels(&enumerator, format);
    Weight *budget = enumerator.budget;
    for (bool more_counts = true; more_counts && !receiver.stopped; budget[LEVEL_COUNTS]++) {
        receiver.left = quota ? quota : SIZE_MAX;
        enumerator.cut[LEVEL_COUNTS] = false;
        enumerator.cut[LEVEL_SIDES] = true;
        for (budget[LEVEL_SIDES] = 0; enumerator.cut[LEVEL_SIDES] && !receiver.stopped && receiver.left > 0;
             budget[LEVEL_SIDES]++) {
            enumerator.cut[LEVEL_SIDES] = false;
            visit_layer(&enumerator, &receiver);
        }
        receiver.left_out |= enumerator.cut[LEVEL_SIDES];
        more_counts = enumerator.cut[LEVEL_COUNTS];
    }
    walk_free(&enumerator.walk);
    free(enumerator.choices);
    free(enumerator.found);
    buffer_free(&text);
    return !receiver.stopped && !receiver.left_out;
}

static double times_repeated(Walk *walk, const Expr *count)
{
    return count ? (double)greatest_count(walk, count) : 1;
}

bool has_few_inputs(const Format *format)
{
    const double most = 1e6;
    Walk walk;
    walk_start(&walk, format, NULL, NULL);
    double inputs = 1;
    for (const Variable *variable = format->variables; variable->name && inputs <= most; variable++) {
        double choices =
            (double)number_clamped(variable->bounds.high) - (double)number_clamped(variable->bounds.low) + 1;
        double values = times_repeated(&walk, variable->elements) *
                        times_repeated(&walk, variable->in_rows ? variable->line->rows : NULL) *
                        times_repeated(&walk, variable->in_cases ? format->cases : NULL);
        if (variable->kind == VALUE_STRING) {
            values *= (double)variable->bounds.high.small + 1;
            choices = MAX((double)strlen(variable->symbols), 2);
        }
        /* A count only chooses among lists that are counted at their longest anyway. */
        if (variable->level == LEVEL_COUNTS && choices <= 20)
            choices = 1.5;
        for (int64_t i = 0; (double)i < values && choices > 1 && inputs <= most; i++)
            inputs *= choices;
    }
    walk_free(&walk);
    return inputs <= most;
}
