#include "source/edits.h"

#include "base/memory.h"
#include "source/slips.h"

void add_edit(Edits *edits, Span old, int line, Likelihood likelihood, const char *format, ...)
{
    SCOPED Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    vputf(&text, format, arguments);
    va_end(arguments);
    if (!span_equal(old, span_of(&text)))
        APPEND(edits->at, edits->count, edits->capacity) = (Edit){old, copy_text(buffer_text(&text)), line, likelihood};
}

void add_rewrite(Edits *edits, Span old, const char *format, ...)
{
    SCOPED Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    vputf(&text, format, arguments);
    va_end(arguments);
    add_edit(edits, old, 0, OFTEN, "%s", buffer_text(&text));
}

void edits_free(Edits *edits)
{
    for (size_t i = 0; i < edits->count; i++)
        free(edits->at[i].text);
    free(edits->at);
    *edits = (Edits){0};
}

static int compare_places(const void *a, const void *b)
{
    const Edit *left = a, *right = b;
    if (left->old.at != right->old.at)
        return COMPARE(left->old.at, right->old.at);
    return left->old.end != right->old.end ? COMPARE(left->old.end, right->old.end) : strcmp(left->text, right->text);
}

void put_edited(Span part, const Edit *edits, size_t count, Buffer *out)
{
    Edit *sorted = allocate(count + 1, sizeof *sorted);
    for (size_t i = 0; i < count; i++)
        sorted[i] = edits[i];
    qsort(sorted, count, sizeof *sorted, compare_places);
    for (const Edit *edit = sorted; edit < sorted + count; edit++) {
        if (edit->old.at < part.at || edit->old.end > part.end)
            continue;
        put_bytes(out, part.at, (size_t)(edit->old.at - part.at));
        put(out, edit->text);
        part.at = edit->old.end;
    }
    put_bytes(out, part.at, span_length(part));
    free(sorted);
}

bool edits_overlap(const Edit *a, const Edit *b)
{
    return a->old.at <= b->old.end && b->old.at <= a->old.end;
}

/* The edits are in order. A place inside one of them comes from its start. */
static const char *original_place(Span source, const Edits *edits, ptrdiff_t offset)
{
    ptrdiff_t shift = 0;
    for (size_t i = 0; i < edits->count; i++) {
        const Edit *edit = &edits->at[i];
        ptrdiff_t start = edit->old.at - source.at + shift, length = (ptrdiff_t)strlen(edit->text);
        if (offset < start + length)
            return MIN(source.at + offset - shift, edit->old.at);
        shift += length - (ptrdiff_t)span_length(edit->old);
    }
    return source.at + offset - shift;
}

int original_line(Span source, const Edits *edits, Span edited, int line)
{
    Span rest = edited;
    for (int number = 1; number < line; number++)
        take_line(&rest);
    int found = line > 0;
    for (const char *at = source.at, *end = original_place(source, edits, rest.at - edited.at); found && at < end; at++)
        found += *at == '\n';
    return found;
}

const char *compose_edit(Span source, Edits *edits, Span edited, const Edit *edit, int *line)
{
    Span old = edit->old, text = span_of_text(edit->text);
    for (; old.at < old.end && text.at < text.end && *old.at == *text.at; old.at++)
        text.at++;
    for (; old.at < old.end && text.at < text.end && old.end[-1] == text.end[-1]; old.end--)
        text.end--;
    *line = original_line(source, edits, edited, edit->line);
    Span whole = old;
    ptrdiff_t shift = 0, shift_before = 0, shift_after = 0;
    size_t kept = 0;
    for (size_t i = 0; i < edits->count; i++) {
        Edit *earlier = &edits->at[i];
        const char *start = edited.at + (earlier->old.at - source.at) + shift, *end = start + strlen(earlier->text);
        shift += end - start - (ptrdiff_t)span_length(earlier->old);
        shift_before = end < old.at ? shift : shift_before;
        shift_after = start <= old.end ? shift : shift_after;
        if (end < old.at || start > old.end) {
            edits->at[kept++] = *earlier;
        } else {
            whole = (Span){MIN(whole.at, start), MAX(whole.end, end)};
            free(earlier->text);
        }
    }
    edits->count = kept;
    Span place = {source.at + (whole.at - edited.at - shift_before), source.at + (whole.end - edited.at - shift_after)};
    add_edit(edits, place, *line, edit->likelihood, "%.*s%.*s%.*s", SPAN(((Span){whole.at, old.at})), SPAN(text),
             SPAN(((Span){old.end, whole.end})));
    if (edits->count > 1)
        qsort(edits->at, edits->count, sizeof *edits->at, compare_places);
    return place.at;
}

static bool are_alike(const Edit *a, const Edit *b)
{
    return a->line == b->line && span_equal(a->old, b->old) && strcmp(a->text, b->text) == 0;
}

static void add_together(Edits *edits, const Edit *places, size_t count)
{
    SCOPED Buffer text = {0};
    Span all = {places[0].old.at, places[count - 1].old.end};
    put_edited(all, places, count, &text);
    add_edit(edits, all, places[0].line, places[0].likelihood, "%s", buffer_text(&text));
}

/* A slip is often made twice in a line, as in x > 0 && y > 0. The edits are in the order of the source. */
static void add_repeated_edits(Edits *edits)
{
    enum { MOST_PLACES = 8 };
    for (size_t i = 0, count = edits->count; i < count; i++) {
        Edit places[MOST_PLACES] = {edits->at[i]};
        size_t found = 1;
        bool is_first = places[0].likelihood < RARELY && span_length(places[0].old) > 0;
        for (size_t j = i; is_first && j-- > 0 && edits->at[j].line == places[0].line;)
            is_first = !are_alike(&edits->at[j], places);
        for (size_t j = i + 1; is_first && j < count && edits->at[j].line == places[0].line; j++)
            if (found < MOST_PLACES && are_alike(&edits->at[j], places))
                places[found++] = edits->at[j];
        if (found > 1)
            add_together(edits, places, found);
        if (found > 2) {
            add_together(edits, places, 2);
            add_together(edits, places + found - 2, 2);
        }
    }
}

static int compare_likelihoods(const void *a, const void *b)
{
    const Edit *left = a, *right = b;
    return left->likelihood != right->likelihood ? COMPARE(left->likelihood, right->likelihood) : compare_places(a, b);
}

static void drop_repeats(Edits *edits)
{
    size_t kept = 0;
    qsort(edits->at, edits->count, sizeof *edits->at, compare_places);
    for (Edit *edit = edits->at; edit < edits->at + edits->count; edit++) {
        if (kept > 0 && compare_places(&edits->at[kept - 1], edit) == 0) {
            edits->at[kept - 1].likelihood = MIN(edits->at[kept - 1].likelihood, edit->likelihood);
            free(edit->text);
        } else {
            edits->at[kept++] = *edit;
        }
    }
    edits->count = kept;
}

Edits propose_edits(const Outline *outline, Span answer)
{
    Edits edits = {allocate(1, sizeof(Edit)), 0, 1};
    propose_token_edits(outline, answer, &edits);
    add_repeated_edits(&edits);
    Slips slips = find_slips(outline);
    for (const Slip *slip = slips.at; slip < slips.at + slips.count; slip++)
        if (slip->mend.text)
            add_edit(&edits, slip->mend.old, slip->line, OFTEN, "%s", slip->mend.text);
    slips_free(&slips);
    if (outline->tokens.language == LANGUAGE_PYTHON)
        propose_python_edits(outline, &edits);
    else
        propose_c_edits(outline, &edits);
    drop_repeats(&edits);
    qsort(edits.at, edits.count, sizeof *edits.at, compare_likelihoods);
    return edits;
}
