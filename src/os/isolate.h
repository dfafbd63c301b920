/* Work on data that a learner's program has had a hand in. */
#ifndef OS_ISOLATE_H
#define OS_ISOLATE_H

#include "os/confine.h"

typedef void IsolatedWork(void *context, Buffer *out);

/* Does it in a copy of this process, which can open no file and keeps only one descriptor. Returns false if that
 * crashes or takes more than so many seconds of processor time. */
bool run_isolated(Protection protection, IsolatedWork *work, void *context, int kept, unsigned seconds, Buffer *out);

#endif
