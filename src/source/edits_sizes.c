/* Edits that give numbers and arrays more room. */
#include <stdlib.h>

#include "source/edits.h"

typedef struct {
    const Outline *outline;
    WantsLine *wanted;
    const void *context;
} Widening;

/* Loop counters and main stay as they are. So does a cast, which says what the learner means. */
static bool is_widened(const Widening *widening, const Token *token)
{
    return is_any(token, "int float") && !is_any(token - 1, "long short") && !is_any(token + 1, "main ) argc") &&
           !(is(token - 1, "(") && is(token - 2, "for")) && widening->wanted(widening->context, token->line);
}

static bool names_widened(const Widening *widening, const Token *name)
{
    const Outline *outline = widening->outline;
    const Declared *variable = variable_at(outline, name);
    for (const Token *type = variable ? variable->type : NULL; type && type < variable->type_end; type++)
        if (is_widened(widening, type))
            return true;
    for (const Node *node = outline->nodes; node < outline->nodes + outline->node_count; node++)
        if (node->kind == NODE_FUNCTION && span_equal(node->first->text, name->text))
            return is_widened(widening, node->first - 1);
    return false;
}

/* Moves on to the comma or bracket after an argument. Names in an index or a call do not decide its type. */
static bool take_argument(const Widening *widening, const Token **token, const Token *close)
{
    bool is_wide = false;
    for (*token += *token < close; *token < close && !is(*token, ","); *token = skip(*token))
        is_wide |= (*token)->kind == TOKEN_NAME && names_widened(widening, *token);
    return is_wide;
}

static void widen_format(const Widening *widening, const Token *format, Edits *edits)
{
    const Token *argument = format + 1;
    for (const char *at = format->text.at; at < format->text.end; at++) {
        if (*at != '%')
            continue;
        at += 1 + strspn(at + 1, "-+ 0123456789.");
        if (*at != '%' && take_argument(widening, &argument, format->around->partner) && (*at == 'd' || *at == 'f'))
            add_edit(edits, (Span){at, at}, 0, SOMETIMES, *at == 'd' ? "ll" : "l");
    }
}

void widen_types(const Outline *outline, WantsLine *wanted, const void *context, Edits *edits)
{
    const Widening widening = {outline, wanted, context};
    for (const Token *token = outline->tokens.first; outline->node_count > 0 && token < outline->tokens.end; token++) {
        if (is_widened(&widening, token))
            add_edit(edits, token->text, token->line, SOMETIMES, is(token, "int") ? "long long" : "double");
        if (is_any(token, "scanf printf") && is(token + 1, "(") && token[2].kind == TOKEN_QUOTED)
            widen_format(&widening, token + 2, edits);
    }
}

static void enlarge(const Token *open, long long factor, Edits *edits)
{
    enum { SPARE_PLACES = 10 };
    Span size = span_between(open + 1, open->partner - 1);
    char *end = NULL;
    long long number = strtoll(size.at, &end, 10);
    if (end == size.end && number < INT32_MAX)
        add_edit(edits, size, open->line, SOMETIMES, "%lld", factor > 1 ? number * factor : number + SPARE_PLACES);
    else if (factor > 1)
        add_edit(edits, size, open->line, SOMETIMES, open->partner == open + 2 ? "%.*s * %lld" : "(%.*s) * %lld",
                 SPAN(size), factor);
    else
        add_edit(edits, size, open->line, SOMETIMES, "%.*s + %d", SPAN(size), SPARE_PLACES);
}

/* A table that is written out, such as the steps of a walk, has the size that it needs. A short side, as in q[N][2],
 * is not multiplied. */
void enlarge_arrays(const Outline *outline, Growth growth, WantsLine *wanted, const void *context, Edits *edits)
{
    for (const Declared *array = outline->variables; array < outline->variables + outline->variable_count; array++) {
        const Token *end = past_indices(array->name);
        bool is_table = is(end, "=") && is(end + 1, "{") && end[1].partner > end + 4;
        if (array->is_parameter || is_table || !wanted(context, array->name->line))
            continue;
        int side = array->dimensions;
        for (const Token *open = array->name + 1; open < end; open = skip(open), side--) {
            bool is_short = open > array->name + 1 && span_length(span_between(open, open->partner)) == 3 &&
                            open[1].kind == TOKEN_NUMBER;
            if (open->partner > open + 1 && (growth.side ? side == growth.side : !is_short || growth.factor == 1))
                enlarge(open, growth.factor, edits);
        }
    }
}
