/* Nearly every bug needs an input of some size, so "n >= 3" is true of most and tells nothing. A condition is worth
 * telling if the runs that it excuses would otherwise have been expected to fail, going by their size. */
#include <math.h>

#include "clues/condition/condition.h"

enum { NEIGHBOURS = 25, FEWEST_RUNS = 8 };

/* The lower of the rates just below and just above, so that a run at the edge of a size has no risk. */
static void estimate_risks(Observation *runs, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        size_t below = 0, above = 0, lower = MIN(i, NEIGHBOURS), higher = MIN(count - 1 - i, NEIGHBOURS);
        for (size_t j = 1; j <= lower; j++)
            below += runs[i - j].fails;
        for (size_t j = 1; j <= higher; j++)
            above += runs[i + j].fails;
        runs[i].risk = MIN((double)below / (double)MAX(lower, 1), (double)above / (double)MAX(higher, 1));
    }
}

typedef struct {
    long double low, high;
} ValueRange;

typedef struct {
    const Features *features;
    const Observation *runs;
    size_t count, failures;
    const Observation *shown; /* the smallest failure */
    bool cautious;
    Condition best;
    double best_score;
} Chooser;

typedef struct {
    size_t failing, passing; /* of the runs that meet a condition */
    double excused;          /* the failures to be expected among those that do not */
} Tally;

static Tally tally_for(const Chooser *chooser, const Condition *condition)
{
    Tally tally = {0, 0, 0};
    for (const Observation *run = chooser->runs; run < chooser->runs + chooser->count; run++) {
        bool met = meets(condition, run->values[condition->feature]);
        tally.failing += met && run->fails;
        tally.passing += met && !run->fails;
        tally.excused += met ? 0 : run->risk;
    }
    return tally;
}

/* How much a condition says by its form alone. */
typedef enum {
    FORM_PLAIN,
    FORM_LOW_BOUND, /* just above the least that there is, as in n >= 2 */
    FORM_LIMIT      /* an end of the range, a size from which it fails, or the end of a type */
} Form;

static bool counts_cases(const Feature *feature)
{
    const Expr *cases = feature->kind == FEATURE_VALUE ? feature->format->cases : NULL;
    return cases && cases->kind == EXPR_NAME && cases->variable == feature->a->index;
}

static double simplicity_of(FeatureKind kind)
{
    return 1 - 0.3 * (double)kind / (double)FEATURE_KINDS;
}

/* A condition that covers only some failures must be plain, always fail, and be met often. */
static double score_of_partial(const Chooser *chooser, FeatureKind kind, Tally tally)
{
    const double weight = 0.1, nearly_all = 0.8;
    bool is_plain = kind < FACT_EVEN && kind != FACT_TRAIT;
    bool is_well_tried = tally.passing == 0 && tally.failing >= 2 * (size_t)FEWEST_RUNS;
    bool fails_nearly_always = (double)chooser->failures >= nearly_all * (double)chooser->count;
    if (!is_plain || !is_well_tried || fails_nearly_always)
        return 0;
    return weight * simplicity_of(kind) * (double)tally.failing / (double)chooser->failures;
}

/* The share of the runs that meet a condition which must fail, for it to narrow the search. */
static double precision_needed(const Feature *feature, const Condition *condition)
{
    const double for_symbol = 0.95, for_fact = 0.3, for_number = 0.5;
    /* Nearly every map has each of its few symbols. */
    if (feature->kind == FACT_HAS_SYMBOL && !feature->symbols[1] && *feature->symbols != ' ' && condition->low == 1)
        return for_symbol;
    return is_fact(feature->kind) ? for_fact : for_number;
}

/* That it fails only when a ≠ b, or when the largest a is at least 3, is true of most bugs. */
static bool is_almost_always_so(FeatureKind kind, const Condition *condition)
{
    if (is_fact(kind))
        return condition->low == 0 && kind != FACT_EVEN && kind != FACT_ANSWER_WORD && kind != FACT_LESS;
    bool is_open = isinf(condition->high) ? condition->low < 0x1p31L : isinf(condition->low) && condition->high != -1;
    return is_open && kind != FEATURE_VALUE && kind != FEATURE_LENGTH && kind != FEATURE_ANSWER;
}

static double score_of(const Chooser *chooser, const Condition *condition, Form form)
{
    const double exact_score = 2, limit_bonus = 0.1, precision_at_limit = 0.6;
    const double far_above_usual = 4, very_far_above_usual = 5;
    Tally tally = tally_for(chooser, condition);
    size_t met = tally.failing + tally.passing;
    const Feature *feature = &chooser->features->at[condition->feature];
    if (met == chooser->count)
        return 0;
    if (tally.failing < chooser->failures)
        return score_of_partial(chooser, feature->kind, tally);

    double precision = (double)tally.failing / (double)MAX(met, 1), simplicity = simplicity_of(feature->kind);
    double usual = (double)chooser->failures / (double)chooser->count;
    bool excuses_many = tally.excused >= FEWEST_RUNS, fails_often = tally.failing >= FEWEST_RUNS;
    bool is_limit = form == FORM_LIMIT, is_worth_telling;
    if (tally.passing == 0) {
        is_worth_telling = excuses_many || is_limit || (fails_often && form != FORM_LOW_BOUND);
        return is_worth_telling ? exact_score * simplicity + (is_limit ? limit_bonus : 0) : 0;
    }
    if (is_almost_always_so(feature->kind, condition))
        return 0;
    bool narrows = precision >= precision_needed(feature, condition) || precision >= far_above_usual * usual;
    if (form == FORM_LOW_BOUND)
        is_worth_telling = excuses_many && counts_cases(feature);
    else if (!fails_often)
        is_worth_telling = is_limit && condition->low == condition->high && precision >= very_far_above_usual * usual;
    else
        is_worth_telling = (excuses_many && narrows) || (is_limit && precision >= precision_at_limit);
    return is_worth_telling ? precision * simplicity : 0;
}

static void consider(Chooser *chooser, size_t feature, ValueRange range, Form form)
{
    Condition condition = {feature, range.low, range.high, false, false};
    double score = meets(&condition, chooser->shown->values[feature]) ? score_of(chooser, &condition, form) : 0;
    if (score <= chooser->best_score)
        return;
    Tally tally = tally_for(chooser, &condition);
    condition.is_needed = tally.failing == chooser->failures;
    condition.is_enough = tally.passing == 0;
    chooser->best = condition;
    chooser->best_score = score;
}

static bool passes_at(const Chooser *chooser, size_t feature, long double value)
{
    for (const Observation *run = chooser->runs; run < chooser->runs + chooser->count; run++)
        if (!run->fails && run->values[feature] == value)
            return true;
    return false;
}

static ValueRange range_of(const Chooser *chooser, size_t feature, bool of_failures)
{
    ValueRange range = {INFINITY, -INFINITY};
    for (const Observation *run = chooser->runs; run < chooser->runs + chooser->count; run++) {
        if (run->fails || !of_failures) {
            range.low = fminl(range.low, run->values[feature]);
            range.high = fmaxl(range.high, run->values[feature]);
        }
    }
    return range;
}

/* An exact bound is claimed only where the value just below it was tried, as shrinking does for a count. */
static void consider_lower_bounds(Chooser *chooser, size_t feature, ValueRange failing, ValueRange all)
{
    static const long double type_ends[] = {0x1p63L, 0x1p32L, 0x1p31L};
    const Feature *about = &chooser->features->at[feature];
    long double low = failing.low;
    for (size_t i = 0; i < COUNT_OF(type_ends); i++) {
        if (low >= type_ends[i] && low < 1000 * type_ends[i])
            consider(chooser, feature, (ValueRange){type_ends[i], INFINITY}, FORM_LIMIT);
        if (low >= type_ends[i] && low < 1.001L * type_ends[i])
            return;
    }
    bool is_count = about->kind == FEATURE_LENGTH || (about->kind == FEATURE_VALUE && about->a->level == LEVEL_COUNTS);
    bool is_edge = passes_at(chooser, feature, low - 1) || (is_count && chooser->shown->values[feature] == low);
    Form form = low >= 10 && low - all.low >= 8 ? FORM_LIMIT : FORM_LOW_BOUND;
    if (is_edge && !chooser->cautious && low < 1e15L && about->kind != FEATURE_SUM)
        consider(chooser, feature, (ValueRange){low, INFINITY}, form);
    if (low >= 200 && low < 1e15L)
        consider(chooser, feature, (ValueRange){powl(10, floorl(log10l(low / 2))), INFINITY}, FORM_LIMIT);
}

static void consider_number(Chooser *chooser, size_t feature)
{
    ValueRange failing = range_of(chooser, feature, true), all = range_of(chooser, feature, false);
    long double shown = chooser->shown->values[feature];
    FeatureKind kind = chooser->features->at[feature].kind;
    bool is_at_end = shown == all.low || shown == all.high || shown == 0;
    bool is_extreme = (kind == FEATURE_SMALLEST && shown != all.low) || (kind == FEATURE_LARGEST && shown != all.high);
    if (is_at_end && fabsl(shown) < 1e15L && kind != FEATURE_SUM)
        consider(chooser, feature, (ValueRange){shown, shown}, is_extreme ? FORM_PLAIN : FORM_LIMIT);
    else if (failing.low == failing.high && fabsl(shown) < 1e15L && kind != FEATURE_SUM)
        consider(chooser, feature, (ValueRange){shown, shown}, FORM_PLAIN);
    if (shown < 0 && shown == floorl(shown))
        consider(chooser, feature, (ValueRange){-INFINITY, -1}, FORM_PLAIN);
    /* Or the few digits of "-1" would pass for a bound on the answer's length. */
    if (kind == FEATURE_ANSWER && all.low < 0 && failing.low >= 0)
        consider(chooser, feature, (ValueRange){0, INFINITY}, FORM_PLAIN);
    /* Just below the top of a range, as in "a <= 999", a bound only says that the values are not all the same. */
    bool is_near_bottom = failing.high - all.low <= (all.high - all.low) / 4 || fabsl(failing.high) <= 1;
    if (!chooser->cautious && kind != FEATURE_SUM && fabsl(failing.high) < 1e15L && is_near_bottom &&
        passes_at(chooser, feature, failing.high + 1))
        consider(chooser, feature, (ValueRange){-INFINITY, failing.high}, FORM_PLAIN);
    consider_lower_bounds(chooser, feature, failing, all);
}

bool choose_condition(const Features *features, Observation *runs, size_t count, bool cautious, Condition *best)
{
    Chooser chooser = {features, runs, count, .cautious = cautious};
    estimate_risks(runs, count);
    for (size_t i = count; i-- > 0;) {
        chooser.failures += runs[i].fails;
        chooser.shown = runs[i].fails ? &runs[i] : chooser.shown;
    }
    for (size_t feature = 0; feature < features->count && chooser.shown; feature++) {
        FeatureKind kind = features->at[feature].kind;
        if (!is_fact(kind))
            consider_number(&chooser, feature);
        else if (chooser.shown->values[feature] == 1)
            consider(&chooser, feature, (ValueRange){1, 1}, kind == FACT_TRAIT ? FORM_LIMIT : FORM_PLAIN);
        else if (can_deny(kind))
            consider(&chooser, feature, (ValueRange){0, 0}, FORM_PLAIN);
    }
    *best = chooser.best;
    return chooser.best_score > 0;
}
