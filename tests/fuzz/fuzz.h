#ifndef FUZZ_H
#define FUZZ_H

#undef NDEBUG
#include <assert.h>

#include "base/span.h"

typedef void Target(const Buffer *bytes);
Target fuzz_boards, fuzz_fen, fuzz_description, fuzz_markup, fuzz_source, fuzz_diagnostics, fuzz_roster, fuzz_import,
    fuzz_draft, fuzz_assembly, fuzz_log, fuzz_recording;

/* A path in a folder of this run's own. The caller frees it. */
Buffer scratch_path(const char *name);

/* Several files are one input, each after a line "==> NAME". */
bool take_file(Span *rest, Buffer *name, Buffer *contents);

#endif
