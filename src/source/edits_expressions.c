/* Edits that rearrange an expression, or put another kind of value in it. They are the same in C and Python. */
#include "source/edits.h"

#define LOOSER_THAN_SUMS ", ; : ? ) ] } = += -= *= /= %= < <= > >= == != && || << >> and or if else for in not is"

typedef struct {
    const Token *first, *last;
} Operand;

/* A name or a number with its indices, members and arguments, or something in brackets. */
static Operand operand_from(const Token *first)
{
    if (!(is(first, "(") || (ends_a_value(first) && first->kind != TOKEN_MARK)))
        return (Operand){NULL, NULL};
    const Token *last = skip(first) - 1;
    while (last[1].line == last->line &&
           (is_any(last + 1, "[ (") || (is_any(last + 1, ". ->") && last[2].kind == TOKEN_NAME)))
        last = is_any(last + 1, "[ (") ? last[1].partner : last + 2;
    return (Operand){first, last};
}

static Operand operand_up_to(const Token *last)
{
    if (!ends_a_value(last) || is_any(last, "++ --"))
        return (Operand){NULL, NULL};
    const Token *first = last->partner;
    while (first[-1].line == first->line && ((is_any(first, "[ (") && ends_a_value(first - 1)) ||
                                             (is_any(first - 1, ". ->") && ends_a_value(first - 2))))
        first = (is_any(first, "[ (") ? first - 1 : first - 2)->partner;
    return (Operand){first, last};
}

static Span operand_text(Operand operand)
{
    return span_between(operand.first, operand.last);
}

static void exchange(Span left, Span right, int line, Likelihood likelihood, Edits *edits)
{
    add_edit(edits, (Span){left.at, right.end}, line, likelihood, "%.*s%.*s%.*s", SPAN(right),
             SPAN(((Span){left.end, right.at})), SPAN(left));
}

/* The tokens on one side of a mark, up to one of `stops`, a bracket or the node's end. Null if there are none. */
static const Token *far_end(const Token *mark, int step, const Node *node, const char *stops)
{
    const Token *end = mark;
    while (end + step >= node->first && end + step <= node->last && end[step].line - mark->line <= 3 &&
           !is_any(end + step, stops) && end[step].around == mark->around &&
           (step > 0 ? end[1].partner > end : end[-1].partner < end))
        end = end[step].partner;
    return end == mark ? NULL : end;
}

static void edit_sides(const Token *mark, const Node *node, Edits *edits)
{
    static const char logic[] = "&& || and or ? : ; , = if elif else while return";
    const char *stops = is(mark, ",") ? ", = ; return for in" : is(mark, ":") ? "? : ; ," : logic;
    const Token *first = far_end(mark, -1, node, stops), *last = far_end(mark, 1, node, stops);
    if (!first || !last)
        return;
    Span left = span_between(first, mark - 1), right = span_between(mark + 1, last);
    bool is_format = first->kind == TOKEN_QUOTED;
    if ((is(mark, ",") && !is_format && !(mark->around && is_any(mark->around - 1, "max min swap"))) ||
        (is(mark, ":") && is(first - 1, "?")))
        exchange(left, right, mark->line, SOMETIMES, edits);
    if (!is_any(mark, "&& || and or"))
        return;
    add_edit(edits, (Span){left.at, right.end}, mark->line, SELDOM, "%.*s", SPAN(left));
    add_edit(edits, (Span){left.at, right.end}, mark->line, SELDOM, "%.*s", SPAN(right));
    exchange(left, right, mark->line, RARELY, edits);
}

static void edit_arithmetic(const Token *sign, Edits *edits)
{
    Operand left = operand_up_to(sign - 1), right = operand_from(sign + 1);
    if (!left.last || !right.last)
        return;
    if (is_any(sign, "- / % //") && right.first->kind != TOKEN_NUMBER)
        exchange(operand_text(left), operand_text(right), sign->line, SOMETIMES, edits);
    bool is_sum = is_any(sign, "+ -");
    bool lacks_brackets =
        is_any(left.first - 1, is_sum ? "* / % // -" : "* / % //") || (is_sum && is_any(right.last + 1, "* / % //"));
    Span both = span_between(left.first, right.last);
    if (lacks_brackets)
        add_edit(edits, both, sign->line, SOMETIMES, "(%.*s)", SPAN(both));
    Operand term = right;
    for (Operand next = right; is_sum && next.last;
         next = is_any(term.last + 1, "* / % //") ? operand_from(term.last + 2) : (Operand){NULL, NULL})
        term = next;
    if (is_sum)
        add_edit(edits, (Span){sign[-1].text.end, term.last->text.end}, sign->line, SELDOM, "%s", "");
    if (!is_sum && is_any(right.last + 1, LOOSER_THAN_SUMS))
        add_edit(edits, both, sign->line, RARELY, "%.*s", SPAN(operand_text(left)));
}

/* A number that stands where a variable should, as in i < 4 for i < n. */
static void put_variables_for(const Outline *outline, const Token *number, Edits *edits)
{
    enum { MOST = 8 };
    bool is_bound = is_any(number - 1, "< <= > >= == != = += [") || (number->around && is(number->around - 1, "range"));
    size_t count = 0;
    for (size_t i = outline->variable_count; is_bound && i-- > 0 && count < MOST;) {
        const Declared *variable = &outline->variables[i];
        if (variable->dimensions == 0 && is_usable_at(outline, variable, number) && !is_object(outline, variable) &&
            !span_equal(variable->name->text, number[-2].text)) {
            add_edit(edits, number->text, number->line, is_any(number - 1, "< <=") ? SELDOM : RARELY, "%.*s",
                     SPAN(variable->name->text));
            count++;
        }
    }
}

static void edit_variable(const Outline *outline, const Token *name, Edits *edits)
{
    const Declared *variable = variable_at(outline, name);
    if (!variable || variable->name == name)
        return;
    Operand whole = operand_from(name);
    if (!whole.last || is_any(whole.last + 1, "= += -= *= /= %= ++ --") || is_any(name - 1, "++ -- & >>"))
        return;
    const Token *index = name + 1, *second = skip(index);
    if (is(index, "[") && is(second, "[") && index + 1 < index->partner && second + 1 < second->partner)
        exchange(span_between(index + 1, index->partner - 1), span_between(second + 1, second->partner - 1), name->line,
                 SOMETIMES, edits);
    if (is(index, "[") && index + 1 < index->partner && whole.last == index->partner)
        add_edit(edits, operand_text(whole), name->line, SELDOM, "%.*s",
                 SPAN(span_between(index + 1, index->partner - 1)));
    if (whole.last == name && variable->dimensions > 0)
        return;
    bool may_be_number = whole.last != name || !is_object(outline, variable);
    if (is_any(name - 1, "= += return ,") && is_any(whole.last + 1, "; , )") && may_be_number) {
        add_edit(edits, operand_text(whole), name->line, RARELY, "0");
        add_edit(edits, operand_text(whole), name->line, RARELY, "1");
        add_edit(edits, operand_text(whole), name->line, RARELY, "-%.*s", SPAN(operand_text(whole)));
    }
    /* An index where its cell was meant. */
    for (const Token *use = outline->tokens.first;
         whole.last == name && !is(name - 1, "[") && use < outline->tokens.end; use++) {
        bool is_index = span_equal(use->text, name->text) && is(use - 1, "[") && is(use + 1, "]") && !is(use + 2, "[");
        if (is_index && variable_at(outline, use - 2) && is_usable_at(outline, variable_at(outline, use - 2), name))
            add_edit(edits, name->text, name->line, RARELY, "%.*s", SPAN(span_between(use - 2, use + 1)));
    }
}

void propose_expression_edits(const Outline *outline, const Token *token, const Node *node, Edits *edits)
{
    if (is_any(token, ", : && || and or"))
        edit_sides(token, node, edits);
    else if (is_any(token, "+ - * / % //"))
        edit_arithmetic(token, edits);
    else if (token->kind == TOKEN_NUMBER)
        put_variables_for(outline, token, edits);
    else if (token->kind == TOKEN_NAME)
        edit_variable(outline, token, edits);
}
