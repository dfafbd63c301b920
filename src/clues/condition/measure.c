/* The values of features on one input. */
#include <math.h>

#include "base/hash.h"
#include "base/memory.h"
#include "clues/condition/features.h"
#include "format/inputs.h"

/* A big number beyond 19 digits is only near its value. */
static long double real_at(const Values *values, const Variable *variable, size_t index)
{
    const Column *column = &values->columns[variable->index];
    if (variable->kind != VALUE_BIG)
        return (long double)column->cells[index] /
               (variable->decimals ? (long double)power_of_ten(variable->decimals) : 1);
    Span text = column_text(column, index);
    long double number = 0;
    for (const char *at = text.at + (*text.at == '-'); at < text.end; at++)
        number = 10 * number + (*at - '0');
    return *text.at == '-' ? -number : number;
}

static uint64_t key_at(const Values *values, const Variable *variable, size_t index)
{
    const Column *column = &values->columns[variable->index];
    return has_text(variable) ? hash_bytes(column_text(column, index).at, (size_t)column->cells[index])
                              : (uint64_t)column->cells[index];
}

static bool has_repeats(const Values *values, const Variable *a, const Variable *b)
{
    size_t count = values->columns[a->index].count, slots = 2 * count + 1;
    uint64_t *table = allocate(slots, sizeof *table);
    bool found = false;
    for (size_t i = 0; i < count && !found; i++) {
        Random mixer = {key_at(values, a, i) + (b ? 0x100000001B3U * key_at(values, b, i) : 0)};
        uint64_t key = random_next(&mixer) | 1;
        size_t slot = key % slots;
        while (table[slot] && table[slot] != key)
            slot = (slot + 1) % slots;
        found = table[slot] != 0;
        table[slot] = key;
    }
    free(table);
    return found;
}

/* Beside a single value, or the value on the same line. */
static long double measure_list(const Feature *feature, const Values *values)
{
    size_t count = values->columns[feature->a->index].count;
    size_t times_largest = 0;
    long double smallest = INFINITY, largest = -INFINITY, sum = 0;
    bool has_zero = false, is_sorted = true, some_equal = false, some_greater = false;
    for (size_t i = 0; i < count; i++) {
        long double value = real_at(values, feature->a, i);
        long double other = feature->b ? real_at(values, feature->b, is_repeated(feature->b) ? i : 0) : 0;
        is_sorted &= value >= largest;
        times_largest = value > largest ? 1 : times_largest + (value == largest);
        smallest = MIN(smallest, value);
        largest = MAX(largest, value);
        sum += value;
        has_zero |= value == 0;
        some_equal |= value == other;
        some_greater |= value > other;
    }
    const long double results[FEATURE_KINDS] = {
        [FACT_ALL_EQUAL] = smallest >= largest,
        [FEATURE_SMALLEST] = count ? smallest : NAN,
        [FEATURE_LARGEST] = count ? largest : NAN,
        [FACT_HAS_ZERO] = has_zero,
        [FACT_LARGEST_REPEATS] = times_largest > 1,
        [FACT_FIRST_IS_LARGEST] = count && real_at(values, feature->a, 0) == largest,
        [FACT_LAST_IS_LARGEST] = count && real_at(values, feature->a, count - 1) == largest,
        [FACT_SORTED] = is_sorted,
        [FACT_SOME_EQUAL] = some_equal,
        [FACT_SOME_GREATER] = some_greater,
        [FEATURE_SUM] = sum};
    return results[feature->kind];
}

static int compare_starts(const void *a, const void *b)
{
    return COMPARE(((const Range *)a)->low, ((const Range *)b)->low);
}

/* Ranges that only share an end overlap too. Pairs that fall are no ranges. */
static long double has_overlap(const Column *starts, const Column *ends)
{
    Range *ranges = allocate(starts->count + 1, sizeof *ranges);
    for (size_t i = 0; i < starts->count; i++)
        ranges[i] = (Range){starts->cells[i], ends->cells[i]};
    qsort(ranges, starts->count, sizeof *ranges, compare_starts);
    bool found = false, falls = false;
    for (size_t i = 0; i < starts->count; i++) {
        found |= i > 0 && ranges[i].low <= ranges[i - 1].high;
        falls |= ranges[i].low > ranges[i].high;
    }
    free(ranges);
    return falls ? NAN : (long double)found;
}

static size_t longest_run(Span text)
{
    size_t longest = 0, run = 0;
    for (const char *at = text.at; at < text.end; at++) {
        run = at > text.at && *at == at[-1] ? run + 1 : 1;
        longest = MAX(longest, run);
    }
    return longest;
}

static bool has_symbol(const Feature *feature, const Values *values)
{
    Span text = span_of(&values->columns[feature->a->index].text);
    if (span_length(text) == 0)
        return false;
    if (feature->kind == FACT_HAS_SYMBOL)
        return strpbrk(text.at, feature->symbols) != NULL;
    return strchr(feature->symbols, feature->kind == FACT_STARTS_WITH ? *text.at : text.end[-1]) != NULL;
}

static bool measure_digits(const Feature *feature, const Values *values)
{
    SCOPED Buffer digits = {0};
    put_value(values, feature->a, 0, &digits);
    char last = digits.data[digits.length - 1];
    return feature->kind == FACT_EVEN           ? last % 2 == 0
           : feature->kind == FACT_ENDS_IN_ZERO ? last == '0'
                                                : strchr(digits.data, '0') != NULL;
}

static long double measure_pair(const Feature *feature, const Values *values)
{
    long double a = real_at(values, feature->a, 0), b = real_at(values, feature->b, 0);
    bool is_same = key_at(values, feature->a, 0) == key_at(values, feature->b, 0);
    switch (feature->kind) {
    case FACT_EQUAL:
        return a == b && (is_same || !has_text(feature->a) || !has_text(feature->b));
    case FACT_LESS:
        return a == b && !is_same && has_text(feature->a) && has_text(feature->b) ? NAN : (long double)(a < b);
    case FACT_MULTIPLE:
        return b != 0 && fmodl(a, b) == 0;
    default:
        return feature->kind == FEATURE_LARGER ? MAX(a, b) : MIN(a, b);
    }
}

static long double measure_input(const Feature *feature, const Values *values)
{
    const Column *column = &values->columns[feature->a->index];
    switch (feature->kind) {
    case FEATURE_VALUE:
    case FEATURE_FIRST:
    case FEATURE_LAST:
        return column->count ? real_at(values, feature->a, feature->kind == FEATURE_LAST ? column->count - 1 : 0) : NAN;
    case FEATURE_LENGTH:
        return (long double)column->cells[0];
    case FEATURE_LONGEST_RUN:
        return (long double)longest_run(span_of(&column->text));
    case FACT_SAME_LENGTH:
        return column->cells[0] == values->columns[feature->b->index].cells[0];
    case FACT_OVERLAP:
        return has_overlap(column, &values->columns[feature->b->index]);
    case FACT_REPEATS:
    case FACT_REPEATED_ROW:
        return has_repeats(values, feature->a, feature->b);
    case FACT_HAS_SYMBOL:
    case FACT_STARTS_WITH:
    case FACT_ENDS_WITH:
        return has_symbol(feature, values);
    case FACT_EVEN:
    case FACT_ENDS_IN_ZERO:
    case FACT_HAS_DIGIT_ZERO:
        return measure_digits(feature, values);
    case FACT_EQUAL:
    case FACT_LESS:
    case FACT_MULTIPLE:
    case FEATURE_LARGER:
    case FEATURE_SMALLER:
        return measure_pair(feature, values);
    default:
        return measure_list(feature, values);
    }
}

/* Only an answer that is one word has a value or a length. */
static long double measure_answer(const Feature *feature, const Buffer *answer)
{
    Span rest = span_of(answer), word = take_word(&rest);
    bool is_alone = span_length(take_word(&rest)) == 0;
    if (feature->kind == FACT_ANSWER_WORD)
        return is_alone && span_is(word, feature->symbols);
    size_t sign = *word.at == '-', digits = strspn(word.at + sign, "0123456789");
    long double number = NAN;
    if (!is_alone || digits == 0)
        return NAN;
    if (feature->kind == FEATURE_ANSWER)
        return read_real(word, &number) ? number : NAN;
    if (sign + digits != span_length(word))
        return NAN;
    return feature->kind == FEATURE_ANSWER_LENGTH ? (long double)digits
                                                  : memchr(word.at, '0', span_length(word)) != NULL;
}

void measure_features(Task task, const Features *features, const Example *example, long double *values)
{
    Values input;
    bool is_read = task.edition->format && read_loosely(task.edition->format, &example->input, &input, NULL);
    for (size_t i = 0; i < features->count; i++) {
        const Feature *feature = &features->at[i];
        if (feature->kind == FACT_TRAIT)
            values[i] = task.problem->hooks.trait && task.problem->hooks.trait(task, example);
        else if (needs_answer(feature->kind))
            values[i] = measure_answer(feature, &example->answer);
        else
            values[i] = is_read ? measure_input(feature, &input) : NAN;
    }
    if (is_read)
        values_free(&input);
    if (example->input.length > MEGABYTE)
        release_tests(task.problem);
}
