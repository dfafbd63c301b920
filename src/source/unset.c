/* A local variable with no start value gets a flag beside it, and each use of it looks at that flag or sets it:
 *
 *     int k, qipan_set_k = 0;    if ((*(qipan_set_k || REPORT, qipan_set_k = 1, &k)) == 7)
 *
 * Any use that might give it a value counts as doing so, so a report is never false. No line moves. */
#include "source/rewrite.h"

#define NUMBER_TYPES "int long short char bool _Bool float double signed unsigned ll LL size_t"

static bool is_named_by_a_macro(const Outline *outline, const Token *name)
{
    for (const Token *token = outline->tokens.first; token < outline->tokens.end; token++)
        if (token->kind == TOKEN_DIRECTIVE && has_word(token->text, span_of_text("define")) &&
            has_word(token->text, name->text))
            return true;
    return false;
}

static bool is_member(const Declared *variable)
{
    const Token *brace = variable->name->around;
    if (!brace || !is(brace, "{"))
        return false;
    const Token *word = brace - 1;
    while (word->kind == TOKEN_NAME ? !is_any(word, "struct class union") : is_any(word, ": ,"))
        word--;
    return is_any(word, "struct class union");
}

static bool can_watch(const Outline *outline, const Declared *variable)
{
    for (const Token *word = variable->type; word < variable->type_end; word++)
        if (!is_any(word, NUMBER_TYPES))
            return false;
    return !variable->is_global && !variable->is_parameter && !variable->has_value && variable->dimensions == 0 &&
           is_any(variable->name + 1, ", ;") && !is_member(variable) && !is_named_by_a_macro(outline, variable->name);
}

/* A function may take a reference, and a macro may do anything with its arguments. */
static bool is_handed_to_a_call(const Token *use)
{
    for (const Token *open = use->around; open && is(open, "("); open = open->around)
        if ((open[-1].kind == TOKEN_NAME || is_any(open - 1, ") ] >")) &&
            !is_any(open - 1, "if while for switch return printf abs isdigit"))
            return true;
    return false;
}

/* Only a use that computes with the value: a plain copy of junk does no harm by itself. */
static bool is_read(const Token *use)
{
    static const char operators[] = "+ - * / % < > <= >= == != && || ! << ++ -- += -= *= /= %= |= &= ^= ^ |";
    if (is(use + 1, "=") || is_any(use - 1, "& >>") || is_handed_to_a_call(use))
        return false;
    bool stands_alone =
        is_any(use - 1, "[ return") || (use->around && is_any(use->around - 1, "if while switch printf"));
    return stands_alone || is_any(use - 1, operators) || is_any(use + 1, operators);
}

static void watch(const Outline *outline, const Declared *variable, Edits *edits)
{
    const Span name = variable->name->text;
    add_rewrite(edits, after(variable->name), ", qipan_set_%.*s = 0", SPAN(name));
    for (const Token *use = variable->name + 1; use <= variable->scope_end; use++) {
        if (!span_equal(use->text, name) || variable_at(outline, use) != variable ||
            is_any(use - 2, "decltype typeof __typeof __typeof__"))
            continue;
        SCOPED Buffer report = {0};
        if (is_read(use))
            putf(&report,
                 "qipan_set_%.*s || __extension__({ extern int qipan_say(const char *) __asm__(\"qipan_say\"); "
                 "qipan_say(\"\\nqipan: unset %d %.*s\\n\"); }), ",
                 SPAN(name), use->line, SPAN(name));
        add_rewrite(edits, use->text, "(*(%sqipan_set_%.*s = 1, &%.*s))", buffer_text(&report), SPAN(name), SPAN(name));
    }
}

bool put_watched_source(const Outline *outline, Buffer *out)
{
    Edits edits = {0};
    for (size_t i = 0; i < outline->variable_count; i++)
        if (can_watch(outline, &outline->variables[i]))
            watch(outline, &outline->variables[i], &edits);
    bool watches = edits.count > 0;
    if (watches)
        put_edited(outline->tokens.text, edits.at, edits.count, out);
    edits_free(&edits);
    return watches;
}
