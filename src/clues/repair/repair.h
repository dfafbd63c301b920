/* Looking for a few small changes that make a program right. They count only once the edited source, built as any
 * other, has passed the whole check. The search is best first: each round takes the patch whose outputs are nearest to
 * the right ones, and tries every small edit on top of it. */
#ifndef CLUES_REPAIR_REPAIR_H
#define CLUES_REPAIR_REPAIR_H

#include "clues/repair/mutant_build.h"
#include "clues/repair/patch.h"

enum { MOST_TRIED_INPUTS = 400, MOST_PROBES = 12, MOST_REPAIRS = 3, MOST_CHANGES = 4, MOST_CANDIDATES = 48 };

typedef struct {
    Patch patch;
    double distance;           /* on the probes, from 0 to 1 */
    uint64_t behaviour;        /* the same for two that print the same on them */
    const Example *refuted_by; /* what the whole check failed it on, or null */
    bool is_tried;
} Candidate;

typedef struct {
    ClueContext *context;
    TimedInput failing[MOST_TRIED_INPUTS], passing[MOST_TRIED_INPUTS];
    TimedInput probes[MOST_PROBES]; /* a few of both, the failure on show first */
    size_t failing_count, passing_count, probe_count;
    int most_oddness; /* a few tests are too easily passed by luck */

    Candidate candidates[MOST_CANDIDATES]; /* the first changes nothing */
    size_t candidate_count;
    double seconds_at_start;
    int checks_left;
    bool is_cut_short; /* not even each single edit was tried */

    Patch found[MOST_REPAIRS];
    size_t found_count, cases;
    Patch partial; /* it mends the failure on show, and spoils nothing; it may have no changes */
    const Example *left_by_partial;
} Repairer;

/* One round, on top of one candidate. */
typedef struct {
    Repairer *repairer;
    Candidate *candidate;
    PatchedSource patched;
    TimedInput lead;       /* an input that it fails */
    bool needs_sanitizers; /* without them, that does not show */
    Evidence evidence;
    bool has_evidence;
    const Example *refuted_by; /* what the last whole check failed on */
} Round;

/* About how long the search has taken on two cores, by a count that the machine's load does not move. */
double seconds_spent(const Repairer *repairer);
bool has_time(const Repairer *repairer);

/* Takes over the patch. */
void add_candidate(Repairer *repairer, Candidate candidate);

/* Runs the whole check on the round's source with one more change, and keeps that as a repair if it passes. `built` is
 * that source's program, or null. */
bool confirm_repair(Round *round, const Edit *edits, size_t count, Program *built);

/* Builds the round's source with these edits, for the caller to free. Returns whether it passes the first failing
 * inputs. */
bool try_own_build(Round *round, const Edits *edits, Program *built);

/* What the sanitizers see when this source runs on this input. */
bool learn_evidence(const Repairer *repairer, const PatchedSource *patched, const Example *example, Evidence *evidence);

/* sizes.c: wider types and larger arrays. */
void try_sizes(Round *round);

/* mutant_search.c: all the small edits, in one build. Failing a repair, the first such build serves reach.c. */
void try_switched_edits(Round *round, const Edits *edits);

/* partial.c: whether this edit of the pupil's own source mends one of several bugs, and the clue that says so. */
void consider_partial(Round *round, MutantBuild *mutants, unsigned edit, const Example *refuted_by);
void tell_partial(Repairer *repairer);

#endif
