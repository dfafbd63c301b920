#include "draft/naming.h"

#include <stdio.h>

static void mark_count(NamedSlot *slots, Count count, Role role)
{
    if (count.kind == COUNT_OPEN)
        slots[count.slot].role = ROLE_OPEN_COUNT;
    if (count.kind == COUNT_GIVEN && count.slot != NO_SLOT)
        slots[count.slot].role = role;
    if (count.kind == COUNT_GIVEN && count.other != NO_SLOT)
        slots[count.other].role = role;
}

/* Digits alone are a string too if they may start with 0, or are always as many as some name says. */
static bool is_string(const SlotFacts *facts)
{
    bool is_only_bits = facts->longest > 9 && facts->decimals == 0 && !memchr(facts->symbols + '2', true, 8);
    return facts->has_text || facts->has_leading_zero || is_only_bits ||
           (facts->as_long_as && facts->longest > 3 && facts->count > 2);
}

static void find_roles(const Survey *survey, NamedSlot *slots)
{
    const Layout *layout = survey->layout;
    for (int slot = 0; slot < layout->slots; slot++)
        slots[slot] = (NamedSlot){survey->single >> slot & 1 ? ROLE_VALUE : ROLE_REPEATED,
                                  is_string(&survey->slots[slot]), .stated = NULL};
    for (const Shape *shape = layout->shapes; shape < layout->shapes + layout->count; shape++) {
        if (shape->list.kind != COUNT_NONE)
            slots[shape->first_slot + shape->fields].role = ROLE_LIST;
        mark_count(slots, shape->rows, ROLE_COUNT);
        mark_count(slots, shape->list, ROLE_COUNT);
    }
    mark_count(slots, layout->cases, ROLE_CASES);
    for (int slot = 0; slot < layout->slots; slot++) {
        slots[slot].is_string &= slots[slot].role != ROLE_COUNT && slots[slot].role != ROLE_CASES;
        if (slots[slot].is_string && survey->slots[slot].as_long_as)
            slots[63 - __builtin_clzll(survey->slots[slot].as_long_as)].role = ROLE_COUNT;
    }
}

long double highest_seen(const SlotFacts *facts, const NamedSlot *slot)
{
    return slot->is_string ? (long double)facts->longest : facts->high;
}

/* A strict limit is often written loosely, and so is a lower one of 1 where 0 occurs. */
/* Whether the tests keep what the statement says of the name. For a string, that is taken to be its length. */
static bool keeps_limits(const SlotFacts *facts, const NamedSlot *slot, const StatedName *name)
{
    return (!name->has_high || highest_seen(facts, slot) <= name->high + 1) &&
           (!name->has_low || slot->is_string || facts->low >= name->low - 1);
}

/* How well a name suits a slot; above 0 is better than none. */
static double fit_of(const SlotFacts *facts, const NamedSlot *slot, const StatedName *name)
{
    char letter = (char)tolower((unsigned char)*name->name);
    bool is_count = slot->role == ROLE_COUNT || slot->role == ROLE_CASES, is_repeated = slot->role >= ROLE_REPEATED;
    double fit = name->is_in_input ? 2 : -1;
    if (slot->role == ROLE_OPEN_COUNT)
        return -100;
    if (!keeps_limits(facts, slot, name))
        fit -= 3;
    else if (name->has_high)
        fit += 2 * highest_seen(facts, slot) >= name->high    ? 3
               : 20 * highest_seen(facts, slot) >= name->high ? 1.5
                                                              : 0.3;
    if (name->is_indexed)
        fit += is_repeated ? 1.5 : is_count ? -4 : -1;
    if (slot->role == ROLE_LIST && !name->is_indexed)
        fit -= 1;
    if (letter == 't' && !name->is_indexed)
        fit += slot->role == ROLE_CASES ? 2 : 0;
    if (strchr("nm", letter) && !name->is_indexed)
        fit += slot->role == ROLE_COUNT ? 1.5 : slot->role == ROLE_CASES ? -0.5 : 0;
    if (slot->is_string)
        fit += letter == 's' ? 1 : -1.5;
    return fit;
}

/* The input section names things in the order in which they come, so this is an alignment of two sequences. */
static void align_names(const Survey *survey, const Stated *stated, NamedSlot *slots)
{
    double best[MOST_SLOTS + 1][MOST_STATED_NAMES + 1] = {{0}};
    int names = 0, count = survey->layout->slots;
    while (names < stated->name_count && stated->names[names].is_in_input)
        names++;
    for (int slot = count - 1; slot >= 0; slot--)
        for (int name = names - 1; name >= 0; name--)
            best[slot][name] =
                MAX(fit_of(&survey->slots[slot], &slots[slot], &stated->names[name]) + best[slot + 1][name + 1],
                    MAX(best[slot + 1][name], best[slot][name + 1]));
    for (int slot = 0, name = 0; slot < count && name < names;) {
        if (best[slot][name] ==
            fit_of(&survey->slots[slot], &slots[slot], &stated->names[name]) + best[slot + 1][name + 1])
            slots[slot++].stated = &stated->names[name++];
        else if (best[slot][name] == best[slot + 1][name])
            slot++;
        else
            name++;
    }
}

static bool is_given(const NamedSlot *slots, int count, const char *name)
{
    for (int slot = 0; slot < count; slot++)
        if (strcmp(slots[slot].stated ? slots[slot].stated->name : slots[slot].name, name) == 0)
            return true;
    return false;
}

/* A name that has limits may stand only among those. */
static void give_other_name(const Survey *survey, const Stated *stated, NamedSlot *slots, int slot)
{
    double best = 0.6;
    const StatedName *chosen = NULL;
    for (const StatedName *name = stated->names; name < stated->names + stated->name_count; name++) {
        double fit = fit_of(&survey->slots[slot], &slots[slot], name);
        if (name->has_high && fit > best && keeps_limits(&survey->slots[slot], &slots[slot], name) &&
            !is_given(slots, survey->layout->slots, name->name)) {
            best = fit;
            chosen = name;
        }
    }
    slots[slot].stated = chosen;
}

static void give_plain_name(NamedSlot *slots, int count, int slot)
{
    static const char *const letters[] = {
        [ROLE_VALUE] = "abcdkpqr",  [ROLE_COUNT] = "nmqk",      [ROLE_CASES] = "TtQ",
        [ROLE_OPEN_COUNT] = "kKLM", [ROLE_REPEATED] = "xyzwuv", [ROLE_LIST] = "abcdfg"};
    const char *choices = slots[slot].is_string ? "stwS" : letters[slots[slot].role];
    char name[sizeof slots->name] = "";
    for (size_t tried = 0; tried == 0 || is_given(slots, count, name); tried++)
        snprintf(name, sizeof name, "%c%.0d", choices[tried % strlen(choices)], (int)(tried / strlen(choices)) % 100);
    memcpy(slots[slot].name, name, sizeof name);
}

static bool is_a_value(const Survey *survey, const char *name)
{
    const Layout *layout = survey->layout;
    for (const Shape *shape = layout->shapes; shape < layout->shapes + layout->count; shape++)
        for (int i = 0; i < shape->kind_count; i++)
            if (strcmp(shape->kinds[i].word, name) == 0)
                return true;
    for (const SlotFacts *facts = survey->slots; facts < survey->slots + layout->slots; facts++)
        for (int i = 0; facts->word_count <= MOST_WORDS && i < facts->word_count; i++)
            if (strcmp(facts->words[i], name) == 0)
                return true;
    return false;
}

/* The Q of a line "Q l r" is no name. */
static void drop_values(const Survey *survey, Stated *stated)
{
    int kept = 0;
    for (int i = 0; i < stated->name_count; i++)
        if (stated->names[i].has_high || !is_a_value(survey, stated->names[i].name))
            stated->names[kept++] = stated->names[i];
    stated->name_count = kept;
}

void name_slots(const Survey *survey, Stated *stated, NamedSlot *slots)
{
    const int count = survey->layout->slots;
    drop_values(survey, stated);
    find_roles(survey, slots);
    align_names(survey, stated, slots);
    for (int slot = 0; slot < count; slot++)
        if (!slots[slot].stated)
            give_other_name(survey, stated, slots, slot);
    for (int slot = 0; slot < count; slot++) {
        if (slots[slot].stated && strcmp(slots[slot].stated->name, "i") != 0)
            snprintf(slots[slot].name, sizeof slots[slot].name, "%s", slots[slot].stated->name);
        else
            give_plain_name(slots, count, slot);
    }
}
