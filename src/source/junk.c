/* Each read of a number that had no start value goes through a macro, which looks at its bytes. */
#include "source/rewrite.h"

/* The build fills the stack with 0xFE and the heap with 0xBE. */
static const char MACRO[] =
    "extern int qipan_say(const char *) __asm__(\"qipan_say\");\n"
    "#define QIPAN_READ(text, row, column, ...) (*__extension__({ __typeof__(__VA_ARGS__) *qipan_at = &(__VA_ARGS__); "
    "const unsigned char *qipan_bytes = (const unsigned char *)qipan_at; char qipan_text[120]; "
    "if ((*qipan_bytes | 0x40) == 0xFE && !__builtin_memcmp(qipan_bytes, qipan_bytes + 1, sizeof *qipan_at - 1)) { "
    "__builtin_snprintf(qipan_text, sizeof qipan_text, text, (long)(row), (long)(column)); qipan_say(qipan_text); } "
    "qipan_at; }))\n";

static bool may_hold_junk(const Declared *variable)
{
    bool is_pointer = is(variable->name - 1, "*");
    return is_any(variable->type_end - 1, "int long short char bool float double unsigned ll LL") &&
           variable->dimensions <= 2 - is_pointer &&
           (variable->dimensions > 0
                ? variable->is_parameter || is_pointer || !(variable->is_global || variable->has_value)
                : !variable->is_global && !variable->is_parameter && !variable->has_value);
}

static bool is_read(const Token *use, const Token *last)
{
    const Token *call = use->around && is(use->around, "(") ? use->around - 1 : NULL;
    bool may_be_reference = call && call->kind == TOKEN_NAME &&
                            !is_any(call, "if while for switch return printf putchar max min abs") &&
                            is_any(use - 1, "( ,") && is_any(last + 1, ") ,");
    return !is(last + 1, "=") && !is_any(use - 1, "& >> sizeof") && !may_be_reference;
}

static void watch(const Declared *variable, const Token *use, Edits *edits)
{
    const Span name = variable->name->text;
    const Token *last = use;
    int indices = 0;
    for (; is(last + 1, "["); indices++)
        last = last[1].partner;
    if (indices != variable->dimensions || !is_read(use, last))
        return;
    SCOPED Buffer place = {0};
    if (indices == 0)
        put(&place, "\\n\", 0, 0");
    else if (indices == 1)
        putf(&place, "[%%ld]\\n\", qipan_at - %.*s, 0", SPAN(name));
    else
        putf(
            &place,
            "[%%ld][%%ld]\\n\", (qipan_at - *%.*s) / (sizeof *%.*s / sizeof *qipan_at), (qipan_at - *%.*s) %% (sizeof *%.*s / sizeof *qipan_at)",
            SPAN(name), SPAN(name), SPAN(name), SPAN(name));
    add_rewrite(edits, before(use), " QIPAN_READ(\"\\nqipan: unset %d %.*s%s, ", use->line, SPAN(name), place.data);
    add_rewrite(edits, after(last), ")");
}

bool put_junk_watching_source(const Outline *outline, Buffer *out)
{
    Edits edits = {0};
    for (const Token *use = outline->tokens.first; use < outline->tokens.end; use++) {
        const Declared *variable = variable_at(outline, use);
        if (variable && variable->name != use && use->around && may_hold_junk(variable))
            watch(variable, use, &edits);
    }
    bool watches = edits.count > 0;
    if (watches) {
        add_rewrite(&edits, before(first_code(outline)), "%s", MACRO);
        put_edited(outline->tokens.text, edits.at, edits.count, out);
    }
    edits_free(&edits);
    return watches;
}
