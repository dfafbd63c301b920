/* Work on data that a learner's program has had a hand in. It is done by a new run of qipan, since a fork would keep
 * for ever whatever locks the other threads held at that moment. */
#ifndef OS_ISOLATE_H
#define OS_ISOLATE_H

#include "base/span.h"

/* Starts qipan with these arguments, the first of which tells main() the work, and sends it the parts end to end.
 * Returns false unless it ends well. */
bool run_isolated(const char *const *arguments, const Span *parts, size_t count, Buffer *reply);

/* For the new process, and returns what was sent. From then on it can open no file, keeps only this descriptor and its
 * outputs, and has so many seconds of processor time. */
Buffer become_isolated(int kept, unsigned seconds);

#endif
