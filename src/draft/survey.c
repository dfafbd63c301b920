#include "draft/survey.h"

#include <math.h>
#include <stdio.h>

#include "base/hash.h"
#include "base/memory.h"

static void note_number(SlotFacts *facts, long double number)
{
    facts->at_high = number > facts->high ? 1 : facts->at_high + (number == facts->high);
    facts->low = MIN(facts->low, number);
    facts->high = MAX(facts->high, number);
}

static void note_word(SlotFacts *facts, Span word)
{
    int known = 0;
    while (known < MIN(facts->word_count, (int)MOST_WORDS) && !span_is(word, facts->words[known]))
        known++;
    if (known == facts->word_count && known < MOST_WORDS && span_length(word) < LONGEST_WORD)
        snprintf(facts->words[facts->word_count++], LONGEST_WORD, "%.*s", SPAN(word));
    else if (known == facts->word_count)
        facts->word_count = MOST_WORDS + 1;
}

static void note_text(SlotFacts *facts, Span word, int64_t number)
{
    size_t length = span_length(word);
    facts->shortest = MIN(facts->shortest, length);
    facts->longest = MAX(facts->longest, length);
    facts->has_leading_zero |= length > 1 && word.at[0] == '0' && word.at[1] != '.';
    if (facts->word_count <= MOST_WORDS)
        note_word(facts, word);
    for (const char *at = word.at; at < word.end; at++) {
        facts->symbols[*at & 0x7F] = true;
        facts->has_foreign_bytes |= *at < ' ' || *at > '~';
    }
    if (number != NOT_A_NUMBER) {
        note_number(facts, (long double)number);
        return;
    }
    const char *digits = word.at + (*word.at == '-'), *point = digits + strspn(digits, "0123456789");
    bool is_number = point > digits &&
                     (point == word.end || (*point == '.' && point + 1 + strspn(point + 1, "0123456789") == word.end));
    facts->has_text |= !is_number;
    if (is_number && !facts->has_text) {
        facts->decimals = MAX(facts->decimals, point < word.end ? (int)(word.end - point - 1) : 0);
        note_number(facts, point - digits < 40 ? strtold(word.at, NULL) : (*word.at == '-' ? -1e40L : 1e40L));
    }
}

static void note_relations(SlotFacts *facts, size_t length, int64_t number, const int64_t *latest)
{
    for (uint64_t rest = facts->at_most | facts->at_least | facts->differs | facts->as_long_as; rest;
         rest &= rest - 1) {
        int other = __builtin_ctzll(rest);
        uint64_t bit = (uint64_t)1 << other;
        bool are_numbers = number != NOT_A_NUMBER && latest[other] != NOT_A_NUMBER;
        facts->at_most &= are_numbers && number <= latest[other] ? ~0ULL : ~bit;
        facts->at_least &= are_numbers && number >= latest[other] ? ~0ULL : ~bit;
        facts->differs &= are_numbers && number != latest[other] ? ~0ULL : ~bit;
        facts->as_long_as &= (int64_t)length == latest[other] ? ~0ULL : ~bit;
        facts->meets[other] += number == latest[other];
    }
}

static void note_repeat(Repeats *repeats, uint64_t hash)
{
    enum { MOST_COMPARED = 3000 };
    if (!repeats->is_found && repeats->count < MOST_COMPARED)
        APPEND(repeats->hashes, repeats->count, repeats->capacity) = hash;
}

static int compare_hashes(const void *first, const void *second)
{
    return (*(const uint64_t *)first > *(const uint64_t *)second) -
           (*(const uint64_t *)first < *(const uint64_t *)second);
}

static void find_repeats(Repeats *repeats)
{
    if (repeats->count > 1)
        qsort(repeats->hashes, repeats->count, sizeof *repeats->hashes, compare_hashes);
    for (size_t i = 1; i < repeats->count; i++) {
        repeats->is_found |= repeats->hashes[i] == repeats->hashes[i - 1];
        repeats->pairs += (double)i;
    }
    repeats->count = 0;
}

/* The numbers 1 to n in any order have this sum and this sum of squares, and little else has. */
static void end_run(SlotFacts *facts)
{
    uint64_t n = facts->run;
    facts->is_no_permutation |=
        n > 2000000 || facts->sum != n * (n + 1) / 2 || facts->squares != n * (n + 1) * (2 * n + 1) / 6;
    facts->run = facts->sum = facts->squares = 0;
    find_repeats(&facts->alone);
    find_repeats(&facts->paired);
}

static void note_order(SlotFacts *facts, int64_t number)
{
    if (facts->run++ > 0) {
        facts->pairs++;
        facts->rises += number > facts->previous;
        facts->has_fallen |= number < facts->previous;
        facts->has_stayed |= number == facts->previous;
    }
    facts->previous = number;
    facts->sum += (uint64_t)number;
    facts->squares += (uint64_t)number * (uint64_t)number;
}

static uint32_t root_of(uint32_t *parents, uint32_t node)
{
    while (parents[node] != node)
        node = parents[node] = parents[parents[node]];
    return node;
}

/* For the second value of a row, with the first. */
static void note_edge(Survey *survey, const int64_t *latest)
{
    enum { MOST_NODES_JOINED = 2000000 };
    const Shape *shape = survey->shape;
    size_t index = (size_t)(shape - survey->layout->shapes);
    int64_t from = latest[shape->first_slot], to = latest[shape->first_slot + 1];
    if (from != NOT_A_NUMBER && to != NOT_A_NUMBER)
        survey->collisions[index] += 1 / (2 * MAX(fabs((double)from), fabs((double)to)) + 1);
    int64_t nodes = shape->rows.kind == COUNT_GIVEN && shape->rows.slot != NO_SLOT && shape->rows.offset == -1
                        ? latest[shape->rows.slot]
                        : 0;
    survey->has_cycle[index] |= MIN(from, to) < 1 || MAX(from, to) > nodes || nodes > MOST_NODES_JOINED;
    if (survey->has_cycle[index])
        return;
    survey->parents = grow(survey->parents, &survey->parent_capacity, (size_t)nodes + 1, sizeof *survey->parents);
    for (uint32_t node = 0; survey->is_new_run && node <= nodes; node++)
        survey->parents[node] = node;
    survey->is_new_run = false;
    uint32_t first = root_of(survey->parents, (uint32_t)from), second = root_of(survey->parents, (uint32_t)to);
    survey->has_cycle[index] = first == second;
    survey->parents[first] = second;
}

static void on_value(Observer *observer, int slot, Span word, const int64_t *latest)
{
    Survey *survey = (Survey *)observer;
    const Shape *shape = survey->shape;
    SlotFacts *facts = &survey->slots[slot];
    int64_t number = shape->is_text ? NOT_A_NUMBER : latest[slot];
    facts->count++;
    facts->has_text |= shape->is_text;
    note_text(facts, word, number);
    note_relations(facts, span_length(word), number, latest);
    if (survey->single >> slot & 1)
        survey->sums[slot] += number > 0 && number < INT32_MAX ? number : 0;
    else
        note_order(facts, number);
    uint64_t hash = number != NOT_A_NUMBER ? (uint64_t)number : hash_bytes(word.at, span_length(word));
    if (shape->kind_count == 0)
        note_repeat(&facts->alone, hash);
    if (slot == shape->first_slot + 1 && shape->fields >= 2 && shape->rows.kind != COUNT_NONE) {
        note_edge(survey, latest);
        note_repeat(&facts->paired, hash + 0x9E3779B97F4A7C15 * (uint64_t)latest[slot - 1]);
    }
    if (shape->rows.kind == COUNT_GIVEN && slot == shape->first_slot + shape->fields) {
        int64_t *product = &survey->largest_products[shape - survey->layout->shapes];
        *product = MAX(*product, (int64_t)facts->run);
    }
}

/* A list in each of several rows is taken as one run. */
static void on_start(Observer *observer, const Shape *shape, bool is_list)
{
    Survey *survey = (Survey *)observer;
    survey->shape = shape;
    survey->is_new_run |= !is_list;
    for (int slot = shape->first_slot;
         !is_list && slot < shape->first_slot + shape->fields + (shape->list.kind != COUNT_NONE); slot++)
        end_run(&survey->slots[slot]);
}

static void on_open_count(Observer *observer, int slot, int64_t count)
{
    SlotFacts *facts = &((Survey *)observer)->slots[slot];
    facts->count++;
    note_number(facts, (long double)count);
}

static void start_slots(Survey *survey, int first, int count, bool is_one_line)
{
    for (int slot = first; slot < first + count; slot++) {
        SlotFacts *facts = &survey->slots[slot];
        facts->differs = facts->at_least = ((uint64_t)1 << slot) - ((uint64_t)1 << first);
        facts->as_long_as = survey->single;
        facts->at_most = survey->single | facts->at_least;
        survey->single |= (uint64_t)is_one_line << slot;
    }
}

Survey *survey_new(const Layout *layout)
{
    Survey *survey = allocate(1, sizeof *survey);
    survey->observer = (Observer){on_value, on_start, on_open_count};
    survey->layout = layout;
    for (int slot = 0; slot < MOST_SLOTS; slot++)
        survey->slots[slot] = (SlotFacts){.low = INFINITY, .high = -INFINITY, .shortest = SIZE_MAX};
    for (const Shape *shape = layout->shapes; shape < layout->shapes + layout->count; shape++) {
        start_slots(survey, shape->first_slot, shape->fields, shape->rows.kind == COUNT_NONE);
        start_slots(survey, shape->first_slot + shape->fields, shape->list.kind != COUNT_NONE || shape->is_text, false);
        for (const LineKind *kind = shape->kinds; kind < shape->kinds + shape->kind_count; kind++)
            start_slots(survey, kind->first_slot, kind->fields, false);
    }
    return survey;
}

bool survey_test(Survey *survey, const IndexedTest *test)
{
    if (!read_layout(&(LayoutReader){.test = test, .work = &survey->work}, survey->layout))
        return false;
    read_layout(&(LayoutReader){.test = test, .work = &survey->work, .observer = &survey->observer}, survey->layout);
    for (int slot = 0; slot < MOST_SLOTS; slot++) {
        end_run(&survey->slots[slot]);
        survey->largest_sums[slot] = MAX(survey->largest_sums[slot], survey->sums[slot]);
        survey->sums[slot] = 0;
    }
    return true;
}

void survey_free(Survey *survey)
{
    for (int slot = 0; survey && slot < MOST_SLOTS; slot++) {
        free(survey->slots[slot].alone.hashes);
        free(survey->slots[slot].paired.hashes);
    }
    if (survey)
        free(survey->parents);
    free(survey);
}
