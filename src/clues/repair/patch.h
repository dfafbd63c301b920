/* A set of changes to a source. Each is made to the source as the earlier ones left it. */
#ifndef CLUES_REPAIR_PATCH_H
#define CLUES_REPAIR_PATCH_H

#include "clues/context.h"
#include "source/edits.h"

enum { MOST_CHANGED_PLACES = 24 };

typedef struct {
    Edits edits; /* of the pupil's own source */
    struct {
        const char *at;
        int line;
    } places[MOST_CHANGED_PLACES];
    size_t place_count;
    int changes;
    int oddness; /* the higher, the less a tutor would expect it */
} Patch;

/* The source with a patch, ready for the next change. */
typedef struct {
    Span source;
    const Patch *patch;
    Buffer text;
    Outline outline;
} PatchedSource;

PatchedSource apply_patch(const ClueContext *context, const Patch *patch);
void patched_source_free(PatchedSource *patched);

/* Its patch and one more change, which is made of these edits of its text. */
Patch patch_with(const PatchedSource *patched, const Edit *edits, size_t count);
Patch patch_without(const Patch *patch, size_t edit);

/* In order. */
json_t *lines_of_patch(const Patch *patch);

/* The changed lines, as a diff shows them. */
void put_fix(const ClueContext *context, const Patch *patch, Buffer *out);

#endif
