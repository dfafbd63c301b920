/* Sources that qipan makes from a learner's, to learn about it. The learner never sees them. */
#ifndef SOURCE_REWRITE_H
#define SOURCE_REWRITE_H

#include "source/edits.h"

/* switched.c: one program that holds many edits, so that it is compiled only once. Edit i is called i + 1, and takes
 * effect in a run that names it; see stub/fork_server.c. */

/* Whether an edit can be switched on while the program runs. One that cannot needs a build of its own. */
bool can_switch(const Outline *outline, const Edit *edit);

/* About what an edit adds to the time of compiling, in tokens. */
size_t switching_cost(const Outline *outline, const Edit *edit);
void put_switched_source(const Outline *outline, const Edits *edits, const bool *included, Buffer *out);

/* Clears `included` for each edit that the compiler has objected to, unless an earlier fault may be to blame. Returns
 * whether there was any. */
bool drop_refused_edits(const Outline *outline, const Edits *edits, Span message, bool *included);

/* profiled.c: a C or C++ program that tells stub/profiler.c of each statement, call and entry of a queue. */
void put_profiled_source(const Outline *outline, Buffer *out);

/* counted.c: a C or C++ program that ends by telling how often it came to each of its first `most` statements and
 * conditions. `lines` gets their lines. Returns false if it has none. */
#define COUNTS_HEADING "qipan-counts"
bool put_counted_source(const Outline *outline, int *lines, size_t most, Buffer *out);

/* stepped.c: whether clues/trace/assembly.c could follow a C or C++ program; the program without its pragmas for the
 * optimiser, if so; and otherwise one that tells stub/recorder.c of each statement. */
bool has_readable_assembly(const Outline *outline);
void put_unoptimised_source(const Outline *outline, Buffer *out);
void put_stepped_source(const Outline *outline, Buffer *out);

/* unset.c: a C or C++ program that tells of reading a local number before it is set. Returns false if it has none. */
bool put_watched_source(const Outline *outline, Buffer *out);

/* junk.c: a C or C++ program that tells of reading a local number or cell that still holds what the sanitized build
 * filled it with. A true value may look the same, so this only gives a name to a fault that is already known. */
bool put_junk_watching_source(const Outline *outline, Buffer *out);

/* precise.c: a program that prints its real numbers with MORE_DECIMALS more. Returns false if it sets no precision. */
enum { MORE_DECIMALS = 6 };
bool put_precise_source(const Buffer *text, SourceLanguage language, Buffer *out);

/* Whether a number, as such a program printed it, lies just between two that the usual program could print. */
bool is_exact_half(Span rounded, Span precise);

#endif
