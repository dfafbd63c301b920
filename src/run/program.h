/* A learner's program, built and ready to be a Subject. */
#ifndef RUN_PROGRAM_H
#define RUN_PROGRAM_H

#include "run/clues.h"
#include "run/toolchain.h"

typedef struct {
    double seconds;
    size_t memory;
    size_t jobs;
    const char *file_io; /* the NAME of NAME.in and NAME.out, or null */
} RunSettings;

typedef struct Bench Bench;

typedef struct {
    Subject subject;
    const Toolchain *toolchain;
    RunSettings settings;
    const char *source; /* null for a command */
    Language language;
    Buffer folder;
    char **arguments[2]; /* of the judge's build and the sanitized one */
    Bench *benches;      /* one for each job */

    bool compiled;
    Buffer text;     /* of the source */
    Buffer compiler; /* what the compiler said */
    Slip slip;
    size_t static_size;
    bool opens_files;         /* the build that a judge would run calls freopen or its like */
    bool uses_windows_format; /* it has %I64d or its like */
    bool printed_to_screen;   /* although it was to write a file */
} Program;

/* Only a plain file of up to a megabyte: reading a pipe or a device might never end. Sets errno on failure. */
bool read_source(const char *path, Buffer *text);

/* Builds in `folder`, which it makes. The toolchain is prepared for the source's language. Returns false, with errno
 * set, if the source cannot be read. */
bool program_from_source(Program *program, const Toolchain *toolchain, RunSettings settings, const char *source,
                         const char *folder);

/* Returns false if there is no such command. */
bool program_from_command(Program *program, const Toolchain *toolchain, RunSettings settings, char *const *command,
                          const char *folder);

/* Also removes its folder. */
void program_free(Program *program);

/* bench.c */
size_t program_run(Subject *subject, Trial *const *trials, size_t count, RunMode mode);
void benches_free(Program *program);

#endif
