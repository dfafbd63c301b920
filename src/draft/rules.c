/* The limits of a draft. A stated limit is taken if the tests keep it, and otherwise what they show is rounded
 * outwards. Any further rule is written only if chance would hardly have kept it, as the tightest rules invent things.
 */
#include <math.h>

#include "draft/naming.h"

typedef struct {
    const Survey *survey;
    const Stated *stated;
    const NamedSlot *slots;
    Lang lang;
    Buffer *out;
    long double highs[MOST_SLOTS];
} RuleWriter;

static void put_limit(long double limit, Buffer *out)
{
    long double size = fabsl(limit);
    int zeros = 0;
    while (size >= 10 && fmodl(size, 10) == 0 && zeros < 18) {
        size /= 10;
        zeros++;
    }
    if (zeros >= 4 && size < 10)
        putf(out, "%s%.0d%s10^%d", limit < 0 ? "-" : "", size == 1 ? 0 : (int)size, size == 1 ? "" : "*", zeros);
    else
        putf(out, "%.0Lf", limit == 0 ? 0 : limit);
}

static long double rounded_up(long double seen)
{
    static const long double steps[] = {1, 2, 3, 5, 10};
    long double unit = powl(10, floorl(log10l(MAX(seen, 1.0L))));
    if (seen > 2e9L && seen <= INT32_MAX)
        return INT32_MAX;
    if (seen > 5e18L && seen <= (long double)INT64_MAX)
        return (long double)INT64_MAX;
    for (size_t i = 0;; i++)
        if (seen <= steps[i] * unit || i + 1 == COUNT_OF(steps))
            return steps[i] * unit;
}

/* For a name whose limit is not stated as such. */
static long double likely_high(const RuleWriter *writer, long double seen, bool is_often_reached)
{
    long double best = INFINITY;
    for (int i = 0; i < writer->stated->number_count; i++)
        if (writer->stated->numbers[i] >= seen && writer->stated->numbers[i] <= 3 * seen)
            best = MIN(best, writer->stated->numbers[i]);
    return is_often_reached ? ceill(seen) : isfinite(best) ? ceill(best) : rounded_up(seen);
}

static long double high_of(const RuleWriter *writer, int slot)
{
    const SlotFacts *facts = &writer->survey->slots[slot];
    const NamedSlot *named = &writer->slots[slot];
    long double seen = facts->count > 0 ? highest_seen(facts, named) : 1;
    if (named->stated && named->stated->has_high && seen <= named->stated->high + 1 && named->stated->high < 1e19L &&
        !(named->is_string && named->stated->high > 1e7L))
        return ceill(MAX(seen, named->stated->high));
    if (facts->count <= 2)
        seen = MAX(seen, 10.0L); /* a lone sample shows little */
    return likely_high(writer, seen,
                       !named->is_string && facts->at_high >= 4 && seen <= 1e5L && facts->count >= 10 &&
                           facts->low < seen);
}

static long double low_of(const RuleWriter *writer, int slot, long double high)
{
    const SlotFacts *facts = &writer->survey->slots[slot];
    const StatedName *stated = writer->slots[slot].stated;
    if (stated && stated->has_low && facts->low >= stated->low - 1 && stated->low > -1e19L)
        return floorl(MIN(facts->low, stated->low));
    if (facts->low >= 0)
        return facts->low >= 1 ? 1 : 0;
    return facts->low == -1 && high > 3                     ? -1
           : -facts->low <= high && -facts->low * 20 > high ? -high
                                                            : -likely_high(writer, -facts->low, false);
}

static int slot_named(const RuleWriter *writer, const char *name)
{
    for (int slot = 0; *name && slot < writer->survey->layout->slots; slot++)
        if (strcmp(writer->slots[slot].name, name) == 0)
            return slot;
    return NO_SLOT;
}

/* An earlier name that bounds this one, or NO_SLOT. The statement may say so, or the values may often reach it. */
static int ceiling_of(const RuleWriter *writer, int slot)
{
    const SlotFacts *facts = &writer->survey->slots[slot];
    const NamedSlot *named = &writer->slots[slot];
    int best = named->stated ? slot_named(writer, named->stated->ceiling) : NO_SLOT;
    if (best != NO_SLOT && (facts->at_most & writer->survey->single) >> best & 1)
        return best;
    best = NO_SLOT;
    for (int other = 0; other < slot; other++) {
        const SlotFacts *bound = &writer->survey->slots[other];
        bool is_near = facts->high > 2 && 3 * facts->high >= bound->high;
        bool is_close =
            named->role < ROLE_REPEATED
                ? named->role == ROLE_VALUE && facts->count >= 5 && writer->slots[other].role == ROLE_COUNT &&
                      (facts->meets[other] > 0 || tolower((unsigned char)*named->name) == 'k')
                : (is_near && facts->count >= 50 && facts->high >= 0.9L * bound->high) ||
                      (facts->meets[other] >= (is_near ? 2 : 4) && 10 * facts->high >= bound->high && facts->high > 2);
        if ((facts->at_most & writer->survey->single) >> other & 1 && facts->low >= 0 && is_close &&
            (best == NO_SLOT || facts->meets[other] > facts->meets[best]))
            best = other;
    }
    return best;
}

/* `choices` is how many values there are to draw from. */
static bool are_distinct(const RuleWriter *writer, const Repeats *repeats, long double choices)
{
    return !repeats->is_found && repeats->pairs >= (writer->stated->speaks_of_distinct ? 3 : MAX(5 * choices, 20.0L));
}

static bool is_distinct(const RuleWriter *writer, int slot)
{
    const SlotFacts *facts = &writer->survey->slots[slot];
    return writer->slots[slot].role >= ROLE_REPEATED && facts->decimals == 0 &&
           are_distinct(writer, &facts->alone, writer->slots[slot].is_string ? INFINITY : facts->high - facts->low + 1);
}

static void put_symbols(const SlotFacts *facts, Lang lang, Buffer *out)
{
    static const struct {
        size_t first, last;
        int enough; /* with so many, all are taken */
    } ranges[] = {{'a', 'z', 9}, {'A', 'Z', 9}, {'0', '9', 6}};
    bool left[128];
    memcpy(left, facts->symbols, sizeof left);
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        int count = 0;
        for (size_t symbol = ranges[i].first; symbol <= ranges[i].last; symbol++)
            count += left[symbol];
        if (count >= ranges[i].enough) {
            putf(out, " %c-%c", (int)ranges[i].first, (int)ranges[i].last);
            memset(left + ranges[i].first, 0, ranges[i].last - ranges[i].first + 1);
        }
    }
    put(out, memchr(left + '!', true, '~' - ' ') ? " " : "");
    for (int symbol = '!'; symbol <= '~'; symbol++)
        put_repeated(out, (char)symbol, left[symbol]);
    put(out, left[' '] ? TR(lang, " 空格", " space") : "");
}

static void put_string_rules(RuleWriter *writer, int slot)
{
    const SlotFacts *facts = &writer->survey->slots[slot];
    const char *name = writer->slots[slot].name;
    Lang lang = writer->lang;
    Buffer *out = writer->out;
    bool is_few_words = facts->word_count <= MOST_WORDS && facts->count >= 3 * (size_t)facts->word_count &&
                        !facts->symbols[' '] && !facts->as_long_as;
    if (is_few_words) {
        putf(out, TR(lang, "%s 是", "%s one of"), name);
        for (int i = 0; i < facts->word_count; i++)
            putf(out, " %s", facts->words[i]);
        put(out, TR(lang, " 之一\n", "\n"));
        return;
    }
    putf(out, TR(lang, "%s 由", "%s of"), name);
    put_symbols(facts, lang, out);
    put(out, TR(lang, " 组成\n", "\n"));
    writer->highs[slot] = high_of(writer, slot);
    if (facts->as_long_as) {
        int length = 63 - __builtin_clzll(facts->as_long_as);
        writer->highs[slot] = writer->highs[length];
        putf(out, "|%s| = %s\n", name, writer->slots[length].name);
    } else if (facts->shortest == facts->longest && facts->count >= 4) {
        putf(out, "|%s| = %zu\n", name, facts->longest);
    } else {
        putf(out, "1 <= |%s| <= ", name);
        put_limit(writer->highs[slot], out);
        put(out, "\n");
    }
    if (is_distinct(writer, slot))
        putf(out, TR(lang, "%s 互不相同\n", "%s distinct\n"), name);
}

/* Whether one of two values on a line is never above the other, by the statement or by more than chance. */
static bool is_ordered_pair(const RuleWriter *writer, int lower, int upper)
{
    const SlotFacts *low = &writer->survey->slots[lower], *high = &writer->survey->slots[upper];
    const NamedSlot *named = &writer->slots[lower];
    bool is_kept = lower < upper
                       ? high->at_least >> lower & 1
                       : named->role == ROLE_REPEATED && (low->at_most & ~writer->survey->single) >> upper & 1;
    if (!is_kept || named->is_string || writer->slots[upper].is_string)
        return false;
    if (named->stated && strcmp(named->stated->ceiling, writer->slots[upper].name) == 0)
        return true;
    return named->role == ROLE_REPEATED && high->count >= 15 && low->high > high->low && 3 * low->high >= high->high &&
           low->low * 3 <= high->high;
}

static void put_order_rules(const RuleWriter *writer, int slot)
{
    const SlotFacts *facts = &writer->survey->slots[slot];
    for (int other = 0; other < slot; other++) {
        int lower = is_ordered_pair(writer, other, slot) ? other : slot, upper = other + slot - lower;
        const StatedName *stated = writer->slots[lower].stated;
        bool is_strict =
            facts->differs >> other & 1 && (stated && *stated->ceiling ? stated->is_below_ceiling : facts->count >= 15);
        if (is_ordered_pair(writer, lower, upper))
            putf(writer->out, is_strict ? "%s < %s\n" : "%s <= %s\n", writer->slots[lower].name,
                 writer->slots[upper].name);
    }
}

static void put_number_rules(RuleWriter *writer, int slot)
{
    const SlotFacts *facts = &writer->survey->slots[slot];
    const NamedSlot *named = &writer->slots[slot];
    Buffer *out = writer->out;
    if (facts->decimals > 0)
        putf(out, TR(writer->lang, "%s 最多 %d 位小数\n", "%s decimals %d\n"), named->name, MIN(facts->decimals, 12));
    if (facts->count > 0 && MAX(facts->high, -facts->low) > (long double)INT64_MAX) {
        writer->highs[slot] = 0;
        long double digits = rounded_up((long double)facts->longest);
        putf(out, facts->low < 0 ? "-10^%2$.0Lf <= %1$s <= 10^%2$.0Lf\n" : "0 <= %1$s <= 10^%2$.0Lf\n", named->name,
             digits);
        return;
    }
    int ceiling = ceiling_of(writer, slot);
    writer->highs[slot] = ceiling == NO_SLOT ? high_of(writer, slot) : writer->highs[ceiling];
    put_limit(low_of(writer, slot, writer->highs[slot]), out);
    putf(out,
         ceiling != NO_SLOT && facts->meets[ceiling] == 0 &&
                 (facts->low == 0 || (named->stated && named->stated->is_below_ceiling))
             ? " <= %s < "
             : " <= %s <= ",
         named->name);
    if (ceiling == NO_SLOT)
        put_limit(writer->highs[slot], out);
    else
        put(out, writer->slots[ceiling].name);
    put(out, "\n");
    put_order_rules(writer, slot);
    if (named->role >= ROLE_REPEATED && facts->pairs >= 12 && facts->decimals == 0 && !facts->has_fallen &&
        facts->rises >= 8 && facts->count - facts->pairs >= 3)
        putf(out,
             facts->has_stayed ? TR(writer->lang, "%s 不减\n", "%s sorted\n")
                               : TR(writer->lang, "%s 递增\n", "%s increasing\n"),
             named->name);
    else if (is_distinct(writer, slot) ||
             (named->role >= ROLE_REPEATED && facts->pairs >= 6 && !facts->is_no_permutation && ceiling != NO_SLOT))
        putf(out, TR(writer->lang, "%s 互不相同\n", "%s distinct\n"), named->name);
}

static bool is_tree(const RuleWriter *writer, int index)
{
    const Shape *shape = &writer->survey->layout->shapes[index];
    return shape->fields >= 2 && shape->rows.kind == COUNT_GIVEN && shape->rows.factor == 1 &&
           !writer->survey->has_cycle[index] && writer->survey->slots[shape->first_slot + 1].count >= 4;
}

static void put_edge_rules(const RuleWriter *writer, int index)
{
    const Shape *shape = &writer->survey->layout->shapes[index];
    const NamedSlot *ends = &writer->slots[shape->first_slot];
    if (is_tree(writer, index))
        putf(writer->out, TR(writer->lang, "(%s,%s) 是 %s 个点的树\n", "(%s,%s) tree on %s\n"), ends[0].name,
             ends[1].name, writer->slots[shape->rows.slot].name);
    else if (shape->fields >= 2 && writer->survey->collisions[index] >= 4 &&
             writer->survey->slots[shape->first_slot + 1].differs &&
             !is_ordered_pair(writer, shape->first_slot, shape->first_slot + 1) &&
             ceiling_of(writer, shape->first_slot) != NO_SLOT &&
             ceiling_of(writer, shape->first_slot) == ceiling_of(writer, shape->first_slot + 1))
        putf(writer->out, "%s != %s\n", ends[0].name, ends[1].name);
    const SlotFacts *first = &writer->survey->slots[shape->first_slot], *second = first + 1;
    if (shape->fields >= 2 && !is_tree(writer, index) && !ends[0].is_string && !ends[1].is_string &&
        !is_distinct(writer, shape->first_slot) && !is_distinct(writer, shape->first_slot + 1) &&
        are_distinct(writer, &second->paired, (first->high - first->low + 1) * (second->high - second->low + 1)))
        putf(writer->out, TR(writer->lang, "(%s,%s) 互不相同\n", "(%s,%s) distinct\n"), ends[0].name, ends[1].name);
}

static long double most_of(const RuleWriter *writer, Count count)
{
    if (count.kind == COUNT_NONE)
        return 1;
    return count.slot == NO_SLOT
               ? count.offset
               : writer->highs[count.slot] * (count.other == NO_SLOT ? 1 : writer->highs[count.other]);
}

/* Counts that are each within their limits may together make an input of gigabytes. */
static void put_size_rules(const RuleWriter *writer)
{
    const long double most_values = 3e6L;
    const Layout *layout = writer->survey->layout;
    uint64_t summed = 0;
    for (int index = 0; index < layout->count; index++) {
        const Shape *shape = &layout->shapes[index];
        long double values =
            most_of(writer, shape->rows) * MAX(most_of(writer, shape->list), (long double)shape->fields);
        Count count = shape->rows.kind == COUNT_GIVEN ? shape->rows : shape->list;
        bool is_named = count.kind == COUNT_GIVEN && count.slot != NO_SLOT && writer->survey->single >> count.slot & 1;
        if (values > 3 * most_values && is_named && shape->rows.kind == COUNT_GIVEN &&
            shape->list.kind == COUNT_GIVEN && shape->list.slot != NO_SLOT &&
            writer->survey->single >> shape->list.slot & 1) {
            putf(writer->out, "%s*%s <= ", writer->slots[count.slot].name, writer->slots[shape->list.slot].name);
            put_limit(values = rounded_up((long double)writer->survey->largest_products[index]), writer->out);
            put(writer->out, "\n");
        }
        bool is_in_cases = layout->cases.kind != COUNT_NONE && is_named &&
                           count.slot >= layout->shapes[layout->first_case_shape].first_slot;
        if (is_in_cases && values * most_of(writer, layout->cases) > most_values && !(summed >> count.slot & 1)) {
            summed |= (uint64_t)1 << count.slot;
            putf(writer->out, "sum(%s) <= ", writer->slots[count.slot].name);
            put_limit(MAX(writer->highs[count.slot], rounded_up((long double)writer->survey->largest_sums[count.slot])),
                      writer->out);
            put(writer->out, "\n");
        }
    }
}

void put_rules(const Survey *survey, const Stated *stated, const NamedSlot *slots, Lang lang, Buffer *out)
{
    RuleWriter writer = {survey, stated, slots, lang, out, {0}};
    const Layout *layout = survey->layout;
    for (int index = 0; index < layout->count; index++) {
        const Shape *shape = &layout->shapes[index];
        int end = index + 1 < layout->count ? shape[1].first_slot : layout->slots;
        for (int slot = shape->first_slot + (is_tree(&writer, index) ? 2 : 0); slot < end; slot++)
            (slots[slot].is_string ? put_string_rules : put_number_rules)(&writer, slot);
        put_edge_rules(&writer, index);
    }
    put_size_rules(&writer);
}
