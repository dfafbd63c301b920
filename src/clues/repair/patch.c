#include "clues/repair/patch.h"

#include "base/memory.h"
#include "text/encoding.h"
#include "text/foreign.h"

PatchedSource apply_patch(const ClueContext *context, const Patch *patch)
{
    PatchedSource patched = {context->outline.tokens.text, patch, .text = {0}};
    put_edited(patched.source, patch->edits.at, patch->edits.count, &patched.text);
    patched.outline = outline_read(&patched.text, context->outline.tokens.language);
    return patched;
}

void patched_source_free(PatchedSource *patched)
{
    outline_free(&patched->outline);
    buffer_free(&patched->text);
}

Patch patch_without(const Patch *patch, size_t edit)
{
    Patch copy = {.changes = patch->changes, .oddness = patch->oddness};
    const Span gone = edit < patch->edits.count ? patch->edits.at[edit].old : (Span){NULL, NULL};
    for (size_t i = 0; i < patch->edits.count; i++)
        if (i != edit)
            add_edit(&copy.edits, patch->edits.at[i].old, patch->edits.at[i].line, OFTEN, "%s",
                     patch->edits.at[i].text);
    for (size_t i = 0; i < patch->place_count; i++) {
        if (gone.at && gone.at <= patch->places[i].at && patch->places[i].at <= gone.end)
            copy.changes = MAX(copy.changes - 1, 1);
        else
            copy.places[copy.place_count++] = patch->places[i];
    }
    return copy;
}

static int later_first(const void *a, const void *b)
{
    return COMPARE(((const Edit *)b)->old.at, ((const Edit *)a)->old.at);
}

/* From the last edit to the first, so that none moves another. An edit of line 0 only follows from the others. */
Patch patch_with(const PatchedSource *patched, const Edit *edits, size_t count)
{
    Patch patch = patch_without(patched->patch, SIZE_MAX);
    Edit *sorted = duplicate(edits, count * sizeof *edits);
    const char *start = patched->outline.tokens.text.at;
    qsort(sorted, count, sizeof *sorted, later_first);
    for (Edit *edit = sorted; edit < sorted + count; edit++) {
        SCOPED Buffer text = {0};
        int line;
        put_edited(patched->source, patch.edits.at, patch.edits.count, &text);
        edit->old = (Span){text.data + (edit->old.at - start), text.data + (edit->old.end - start)};
        const char *at = compose_edit(patched->source, &patch.edits, span_of(&text), edit, &line);
        if (line > 0 && patch.place_count < MOST_CHANGED_PLACES) {
            patch.places[patch.place_count].at = at;
            patch.places[patch.place_count++].line = line;
        }
    }
    patch.changes++;
    patch.oddness += 1 + (int)edits->likelihood;
    free(sorted);
    return patch;
}

json_t *lines_of_patch(const Patch *patch)
{
    json_t *lines = json_array();
    for (int last = 0;;) {
        int next = 0;
        for (size_t i = 0; i < patch->place_count; i++)
            if (patch->places[i].line > last && (next == 0 || patch->places[i].line < next))
                next = patch->places[i].line;
        if (next == 0)
            return lines;
        json_array_append_new(lines, json_integer(last = next));
    }
}

static void put_prefixed_line(char sign, Span line, const char *encoding, Buffer *out)
{
    SCOPED Buffer text = {0}, plain = {0};
    put_decoded(&text, line, encoding);
    put_replacing(&plain, buffer_text(&text), "__builtin_", "");
    putf(out, "%c ", sign);
    put_printable(out, buffer_text(&plain), plain.length);
    put(out, "\n");
}

static Span whole_lines(Span source, Span part)
{
    while (part.at > source.at && part.at[-1] != '\n')
        part.at--;
    while (part.end < source.end && *part.end != '\n')
        part.end++;
    return part;
}

static void drop_common_lines(Span *a, Span *b)
{
    for (Span rest_a = *a, rest_b = *b; rest_a.at < rest_a.end && span_equal(take_line(&rest_a), take_line(&rest_b));) {
        *a = rest_a;
        *b = rest_b;
    }
}

void put_fix(const ClueContext *context, const Patch *patch, Buffer *out)
{
    const Span source = context->outline.tokens.text;
    const char *encoding = context->program->source.encoding;
    const Edits *edits = &patch->edits;
    for (const char *done = NULL;;) {
        Span part = {source.end, NULL};
        for (size_t i = 0; i < edits->count; i++) {
            Span lines = whole_lines(source, edits->at[i].old);
            if ((!done || lines.at > done) && lines.at <= part.at)
                part = (Span){lines.at, lines.at == part.at && part.end ? MAX(part.end, lines.end) : lines.end};
        }
        if (!part.end)
            return;
        for (size_t i = 0; i < edits->count; i++)
            if (part.at <= edits->at[i].old.at && edits->at[i].old.at <= part.end)
                part.end = MAX(part.end, whole_lines(source, edits->at[i].old).end);
        SCOPED Buffer edited = {0};
        put_edited(part, edits->at, edits->count, &edited);
        Span before = part, after = span_of(&edited);
        drop_common_lines(&before, &after);
        while (before.at < before.end)
            put_prefixed_line('-', take_line(&before), encoding, out);
        while (after.at < after.end)
            put_prefixed_line('+', take_line(&after), encoding, out);
        done = part.end;
    }
}
