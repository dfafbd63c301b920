/* Wider types and larger arrays. Each try needs a build of its own, so they are tried only where the failure points
 * that way, and first on the declarations of what the faulty line uses. */
#include "clues/repair/repair.h"

enum { MOST_LINES = 8 };

typedef struct {
    int at[MOST_LINES];
    size_t count;
} Lines;

static bool has_line(const void *context, int line)
{
    const Lines *lines = context;
    for (size_t i = 0; lines && i < lines->count; i++)
        if (lines->at[i] == line)
            return true;
    return !lines;
}

static void add_line(Lines *lines, int line)
{
    if (line > 0 && lines->count < MOST_LINES && !has_line(lines, line))
        lines->at[lines->count++] = line;
}

static const Growth WIDER_TYPES = {.factor = 0};

/* With null lines, it changes them all. */
static Edits edits_for(const Outline *outline, Growth growth, const Lines *lines)
{
    Edits edits = {0};
    if (growth.factor == WIDER_TYPES.factor)
        widen_types(outline, has_line, lines, &edits);
    else
        enlarge_arrays(outline, growth, has_line, lines, &edits);
    return edits;
}

static Lines lines_changed(const Outline *outline, Growth growth, const Lines *wanted)
{
    Edits edits = edits_for(outline, growth, wanted);
    Lines lines = {.count = 0};
    for (size_t i = 0; i < edits.count; i++)
        add_line(&lines, edits.at[i].line);
    edits_free(&edits);
    return lines;
}

static Lines declarations_for(const Outline *outline, int line)
{
    Lines lines = {.count = 0};
    for (const Token *token = outline->tokens.first; token < outline->tokens.end; token++) {
        const Declared *variable = token->line == line ? variable_at(outline, token) : NULL;
        add_line(&lines, variable ? variable->name->line : 0);
    }
    return lines;
}

static bool passes_with(Round *round, Growth growth, const Lines *lines)
{
    Edits edits = edits_for(&round->patched.outline, growth, lines);
    Program built;
    bool passes = try_own_build(round, &edits, &built);
    program_free(&built);
    edits_free(&edits);
    return passes;
}

/* If the lines together pass, those that are not needed are left out, while there is time. */
static bool try_lines(Round *round, Growth growth, Lines lines)
{
    if (lines.count == 0 || !has_time(round->repairer) || round->repairer->checks_left <= 0 ||
        !passes_with(round, growth, &lines))
        return false;
    for (size_t i = lines.count; i-- > 0 && lines.count > 1 && has_time(round->repairer);) {
        Lines fewer = lines;
        fewer.at[i] = fewer.at[--fewer.count];
        lines = passes_with(round, growth, &fewer) ? fewer : lines;
    }
    Edits edits = edits_for(&round->patched.outline, growth, &lines);
    bool repaired = confirm_repair(round, edits.at, edits.count, NULL);
    edits_free(&edits);
    return repaired;
}

static bool try_growth(Round *round, Growth growth, int faulty_line)
{
    const Outline *outline = &round->patched.outline;
    Lines used = declarations_for(outline, faulty_line);
    Lines near = lines_changed(outline, growth, &used), all = lines_changed(outline, growth, NULL);
    return try_lines(round, growth, near) || (all.count > near.count && try_lines(round, growth, all));
}

static bool has_large_number(const Buffer *text)
{
    enum { DIGITS = 5 };
    for (const char *at = buffer_text(text); *at; at += strcspn(at, "0123456789")) {
        size_t digits = strspn(at, "0123456789");
        if (digits >= DIGITS)
            return true;
        at += digits;
    }
    return false;
}

void try_sizes(Round *round)
{
    const Evidence *evidence = round->has_evidence ? &round->evidence : NULL;
    int line = evidence ? evidence->line : 0;
    bool is_past_end =
        evidence && (is_stray_index(evidence) || evidence->kind == FAULT_WILD_ADDRESS) && evidence->index >= 0;
    int side = evidence ? evidence->dimensions : 0;
    const Growth growths[] = {{1, 0}, {20, side}, {side > 1 ? 20 : 1000, side > 1 ? 0 : side}};
    for (size_t i = 0; is_past_end && i < COUNT_OF(growths); i++)
        if (try_growth(round, growths[i], line))
            return;
    bool overflows = evidence && is_overflow(evidence);
    if (overflows || has_large_number(&round->lead.example->input) || has_large_number(&round->lead.example->answer))
        try_growth(round, WIDER_TYPES, overflows ? line : 0);
}
