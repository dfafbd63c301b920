/* The process in which a log is replayed. The program could have written anything in its log and its debug information.
 * A fault in reading those must cost no more than the trace, and libdw must not follow a link in them to some other
 * file. */
#ifndef CLUES_TRACE_REPLAYER_H
#define CLUES_TRACE_REPLAYER_H

#include "clues/trace/assembly.h"

/* Gives the recording as text, or returns false. */
bool run_replayer(const char *executable, const char *source_name, const Sites *sites, Span log, Span output,
                  Buffer *recording);

/* Returns at once unless these are the arguments with which run_replayer starts qipan. */
void replay_if_asked(int argc, char **argv);

#endif
