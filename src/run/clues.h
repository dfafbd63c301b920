/* What a source file, and the tools' messages about it, give away. */
#ifndef RUN_CLUES_H
#define RUN_CLUES_H

#include "kit/trial.h"

typedef enum { SLIP_NONE, SLIP_UTF16, SLIP_FENCE, SLIP_WINDOWS_HEADER, SLIP_FULL_WIDTH } SlipKind;

typedef struct {
    SlipKind kind;
    int line;
} Slip;

/* Why a source that did not compile may have failed. */
Slip find_slip(const Buffer *source, bool is_python, const char *compiler_message);

/* Each returns whether it found anything. `name` is the source's file name. */
bool read_sanitizer_report(const Buffer *complaints, const char *name, Evidence *evidence);
bool read_traceback(const Buffer *complaints, Evidence *evidence);
bool read_unset_variable_warning(const char *compiler_message, const char *name, Evidence *evidence);

/* A plain account of a common kind of evidence, or null. */
const Text *evidence_meaning(const Evidence *evidence);

#endif
