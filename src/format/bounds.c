/* The lowest and highest value of each name, from the bounds that are given and those that follow from them. */
#include "format/brackets.h"
#include "format/parser.h"
#include "format/walk.h"

enum { MOST_ROUNDS = 12, MOST_PAIRS = 30000000 };

static bool count_may_be_zero(Walk *walk, const Expr *count)
{
    return count && number_compare(&walk->scratch, evaluate(walk, count).low, whole(1)) < 0;
}

static void find_absences(Walk *walk, Format *format)
{
    for (Variable *variable = format->variables; variable->name; variable++)
        variable->may_be_absent = variable->branch || count_may_be_zero(walk, variable->elements) ||
                                  (variable->in_rows && count_may_be_zero(walk, variable->line->rows)) ||
                                  (variable->in_cases && count_may_be_zero(walk, format->cases));
}

/* A rule on a[1] says nothing of the other values of a. */
static bool picks_element(const Expr *expr, const Variable *variable)
{
    return expr && ((expr->kind == EXPR_ELEMENT && expr->variable == variable->index) ||
                    picks_element(expr->left, variable) || picks_element(expr->right, variable));
}

/* A rule on a list that may be empty says nothing sure of other names. Still, "1 <= x <= n" is how people give n its
 * lower bound, so with `filling` such a rule supplies the bounds that are missing. Returns whether anything changed. */
static bool narrow_bounds(Parser *parser, Walk *walk, Variable *variable, bool filling)
{
    Arena *scratch = &walk->scratch;
    const Interval before = variable->bounds;
    walk->position = walk->moment = variable->index;
    for (const RuleUse *given = variable->uses; given < variable->uses + variable->use_count; given++) {
        RuleUse use = *given;
        bool unsure = use.swept != NO_VARIABLE && parser->format->variables[use.swept].may_be_absent;
        bool for_one_value = false;
        for (int i = 0; !use.is_bound && i < use.rule->width; i++)
            for_one_value |= picks_element(use.rule->left[i], variable) || picks_element(use.rule->right[i], variable);
        if ((unsure && !filling) || for_one_value)
            continue;
        use.swept = NO_VARIABLE;
        Interval bounds = narrow_by(walk, &use, variable->bounds, true);
        if (!unsure || is_infinite(variable->bounds.low))
            variable->bounds.low = bounds.low;
        if (!unsure || is_infinite(variable->bounds.high))
            variable->bounds.high = bounds.high;
        if (number_compare(scratch, variable->bounds.low, variable->bounds.high) > 0) {
            PARSE_ERROR(parser, use.rule->place, "没有输入能满足这条规则：它和其他规则合起来，%s 无值可取",
                        "no input can keep this rule: together with the others it leaves no value for %s",
                        variable->name);
            return false;
        }
    }
    bool changed = number_compare(scratch, before.low, variable->bounds.low) != 0 ||
                   number_compare(scratch, before.high, variable->bounds.high) != 0;
    Arena *lasting = &parser->format->arena;
    variable->bounds =
        changed ? (Interval){number_copy(lasting, variable->bounds.low), number_copy(lasting, variable->bounds.high)}
                : before;
    arena_clear(scratch);
    return changed;
}

static void settle_bounds(Parser *parser, Walk *walk, bool filling)
{
    bool changed = true;
    for (int round = 0; changed && round < MOST_ROUNDS + parser->format->variable_count; round++) {
        find_absences(walk, parser->format);
        changed = false;
        for (Variable *variable = parser->format->variables; variable->name && !parser->errors->failed; variable++)
            changed |= narrow_bounds(parser, walk, variable, filling);
    }
}

static void refuse_missing_bound(Parser *parser, const Variable *variable)
{
    const char *name = variable->name;
    if (variable->kind == VALUE_STRING)
        PARSE_ERROR(parser, variable->place, "%1$s 的长度没有上界，请加一条 1 <= |%1$s| <= 100 这样的规则",
                    "the length of %1$s has no upper bound; add a rule such as 1 <= |%1$s| <= 100", name);
    else if (variable->hidden)
        PARSE_ERROR(
            parser, variable->place, "前面没有读入 %1$s。如果它是不写出来的个数，请给它上界，如 1 <= %1$s <= 100",
            "%1$s is not read before this. If it is a count that is not printed, give it an upper bound, as in 1 <= %1$s <= 100",
            name);
    else if (is_infinite(variable->bounds.low))
        PARSE_ERROR(parser, variable->place, "%1$s 没有下界，请加一条 1 <= %1$s <= 100 这样的规则",
                    "%1$s has no lower bound; add a rule such as 1 <= %1$s <= 100", name);
    else
        PARSE_ERROR(parser, variable->place, "%1$s 没有上界，请加一条 1 <= %1$s <= 100 这样的规则",
                    "%1$s has no upper bound; add a rule such as 1 <= %1$s <= 100", name);
}

/* So that a limit is a value that an input can have. */
static void move_bounds_inwards(Parser *parser, Variable *variable)
{
    int64_t *low = &variable->bounds.low.small, *high = &variable->bounds.high.small;
    if (variable->is_balanced && has_only_brackets(variable->symbols)) {
        *low += *low % 2;
        *high -= *high % 2;
    }
    while (variable->is_prime && *low <= *high && !is_prime(*high))
        --*high;
    while (variable->is_prime && *low <= *high && !is_prime(*low))
        ++*low;
    if (*low > *high)
        PARSE_ERROR(parser, variable->place, "没有输入能满足这些规则：%s 无值可取",
                    "no input can keep the rules: they leave no value for %s", variable->name);
}

static void finish_variable(Parser *parser, Variable *variable)
{
    if (is_infinite(variable->bounds.low) || is_infinite(variable->bounds.high)) {
        refuse_missing_bound(parser, variable);
        return;
    }
    bool is_big = variable->bounds.low.big || variable->bounds.high.big;
    if ((variable->is_prime || variable->padding) && (is_big || variable->kind != VALUE_NUMBER || variable->decimals))
        PARSE_ERROR(parser, variable->place, "%s 必须是不超过 18 位的整数，才能是质数或者补零",
                    "%s must be a whole number of at most 18 digits to be prime or padded", variable->name);
    if (!is_big)
        move_bounds_inwards(parser, variable);
    const Interval bounds = variable->bounds;
    variable->simplest = number_sign(bounds.low) > 0    ? bounds.low
                         : number_sign(bounds.high) < 0 ? bounds.high
                                                        : whole(0);
    if (!is_big)
        return;
    if (variable->kind == VALUE_STRING || variable->level == LEVEL_COUNTS)
        PARSE_ERROR(parser, variable->place, "%s 最大时，输入会超过 64 MB",
                    "at the largest %s, an input would be over 64 MB", variable->name);
    else if (variable->decimals > 0)
        PARSE_ERROR(parser, variable->place, "%s 连同小数部分最多只能有 18 位",
                    "%s can have at most 18 digits, with its decimals", variable->name);
    variable->kind = VALUE_BIG;
    variable->level = LEVEL_REST;
}

static double most_values(Walk *walk, const Variable *variable)
{
    const Expr *counts[] = {variable->elements, variable->in_rows ? variable->line->rows : NULL};
    double most = 1;
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        if (counts[i] && !counts[i]->uses_index)
            most *= (double)greatest_count(walk, counts[i]);
    return most;
}

/* A rule between two unrelated lists is checked for every pair of their values. */
static void refuse_slow_rules(Parser *parser, Walk *walk, const Variable *variable)
{
    for (const RuleUse *use = variable->uses; use < variable->uses + variable->use_count; use++) {
        const Variable *swept = use->swept == NO_VARIABLE ? NULL : &parser->format->variables[use->swept];
        bool for_each_value = is_repeated(variable) && (use->changes || !use->is_bound);
        if (swept && swept->line != variable->line && for_each_value &&
            most_values(walk, variable) * most_values(walk, swept) > MOST_PAIRS)
            PARSE_ERROR(
                parser, use->rule->place, "这条规则要比较 %s 和 %s 的每一对值，太多了。请改由标准程序用 assert 检查",
                "this rule compares every pair of values of %s and %s, which is too many. Let the right program assert it",
                swept->name, variable->name);
    }
}

static void refuse_big_divisors(Parser *parser, Walk *walk, const Expr *expr)
{
    if (!expr || parser->errors->failed)
        return;
    if (expr->kind == EXPR_DIVIDE || expr->kind == EXPR_REMAINDER) {
        Interval divisor = evaluate(walk, expr->right);
        if (divisor.low.big || divisor.high.big)
            PARSE_ERROR(parser, expr->place, "除数最多只能有 18 位。请改用乘法，或者由标准程序用 assert 检查",
                        "a divisor can have at most 18 digits. Multiply instead, or let the right program assert it");
    }
    for (int side = 0; expr->kind == EXPR_GCD && side < 2; side++) {
        Interval argument = evaluate(walk, side ? expr->right : expr->left);
        if (argument.low.big || argument.high.big)
            PARSE_ERROR(parser, expr->place, "gcd 里的数最多只能有 18 位", "gcd takes numbers of at most 18 digits");
    }
    refuse_big_divisors(parser, walk, expr->left);
    refuse_big_divisors(parser, walk, expr->right);
}

/* A walk starts from the bounds, so it need not work out again the constants that gave them. */
static void drop_constant_bounds(Variable *variable)
{
    size_t kept = 0;
    for (const RuleUse *use = variable->uses; use < variable->uses + variable->use_count; use++)
        if (!use->is_bound || (use->rule->left[0]->kind != EXPR_NUMBER && use->rule->right[0]->kind != EXPR_NUMBER))
            variable->uses[kept++] = *use;
    variable->use_count = kept;
}

void find_bounds(Parser *parser)
{
    Format *format = parser->format;
    for (Variable *variable = format->variables; variable->name; variable++) {
        if (variable->kind == VALUE_WORD)
            variable->bounds = (Interval){whole(0), whole((int64_t)variable->word_count - 1)};
        else if (variable->kind == VALUE_STRING || variable->hidden)
            variable->bounds.low = whole(0);
    }
    Walk walk;
    walk_start(&walk, format, NULL, NULL);
    settle_bounds(parser, &walk, false);
    settle_bounds(parser, &walk, true);
    for (Variable *variable = format->variables; variable->name && !parser->errors->failed; variable++) {
        /* A string is not empty unless a rule says that it may be. */
        bool says_zero = false;
        for (const RuleUse *use = variable->uses; use < variable->uses + variable->use_count; use++)
            says_zero |= use->is_bound &&
                         (use->rule->relation == IS_EQUAL || use->rule->right[0]->names == ONLY(variable->index));
        if (variable->kind == VALUE_STRING && !says_zero && number_sign(variable->bounds.low) == 0 &&
            number_sign(variable->bounds.high) > 0)
            variable->bounds.low = whole(1);
        finish_variable(parser, variable);
        drop_constant_bounds(variable);
    }
    for (const Variable *variable = format->variables; variable->name && !parser->errors->failed; variable++)
        refuse_slow_rules(parser, &walk, variable);
    walk.position = walk.moment = 0;
    for (const Rule *rule = format->rules; rule < format->rules + format->rule_count; rule++) {
        if (rule->nodes && !parser->errors->failed && number_clamped(evaluate(&walk, rule->nodes).high) > MOST_NODES)
            PARSE_ERROR(parser, rule->place, "图最多只能有 10^7 个点", "a graph can have at most 10^7 nodes");
        for (int i = 0; i < rule->width; i++) {
            refuse_big_divisors(parser, &walk, rule->left[i]);
            refuse_big_divisors(parser, &walk, rule->right[i]);
        }
    }
    walk_free(&walk);
}
