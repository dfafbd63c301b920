/* The compilers and the interpreter, and what can be prepared once for many programs. */
#ifndef PROGRAM_TOOLCHAIN_H
#define PROGRAM_TOOLCHAIN_H

#include "os/confine.h"
#include "search/trial.h"
#include "source/source.h"
#include "text/error.h"

#define FILL_WITH_PATTERN "-ftrivial-auto-var-init=pattern"

typedef struct {
    Buffer command;
    Buffer identity;        /* changes when the compiler does */
    Buffer stub;            /* the fork server */
    Paths to_build, to_run; /* what the tool, and a program in its language, must read */
    int version;            /* GCC's first number, or 0 */
    bool fills_variables;   /* GCC 12 and later */
} Tool;

typedef struct {
    const char *scratch;
    Protection protection;
    const char *standard; /* the user's, for the language that it belongs to; or null */
    bool has_gold;        /* a quicker linker */
    bool can_reserve;     /* the terabytes of address space that AddressSanitizer needs */
    Tool tools[LANGUAGES];
    bool has_sought_headers;
    Buffer headers[2]; /* folders of precompiled ones, plain and sanitized; each may be empty */
} Toolchain;

Toolchain toolchain_open(const char *scratch, const char *standard);

/* Makes a language's tool ready, unless it is missing or does not work. */
bool require_tool(Toolchain *toolchain, SourceLanguage language, Error *error);

/* headers.c: precompiles <bits/stdc++.h> if the source includes it, unless the cache has it. */
void toolchain_precompile(Toolchain *toolchain, const Source *source, size_t jobs);

/* The folder of one for a build with further words, which may be null. It is empty if none can be made. */
Buffer precompiled_headers(const Toolchain *toolchain, Build build, const char *const *words);

/* Removes the precompiled header of a build, but only if a source of qipan's own fails with it. It works in `folder`.
 */
void drop_headers_if_damaged(const Toolchain *toolchain, Build build, const char *folder);

/* The rest is for the runner's own files. */

typedef struct {
    const char *words[64];
    size_t count;
} Command;

#define ADD_WORDS(command, ...) add_words(command, (const char *const[]){__VA_ARGS__, NULL})
void add_words(Command *command, const char *const *words);

/* Runs a tool, in `working_folder` if that is not null. It may write only in `folder`, and read only that and
 * `readable` unless that is null. Returns whether it succeeded, and adds what it said to `message`. */
bool run_tool(const Toolchain *toolchain, const Command *command, const char *working_folder, const char *folder,
              const Paths *readable, Buffer *message);

/* Writes one of the files of stub/ to a folder, and returns its path for the caller to free. */
Buffer unpack_stub(const char *folder, const char *name);

/* The user's standard for this language, or null. */
const char *chosen_standard(const Toolchain *toolchain, SourceLanguage language);
const char *usual_standard(SourceLanguage language);

/* "-std=...", for the caller to free. With a null standard it is the user's or the usual one. */
Buffer standard_flag(const Toolchain *toolchain, SourceLanguage language, const char *standard);
Command compiler_command(const Toolchain *toolchain, SourceLanguage language, Build build, const Buffer *standard_flag);
const char *sanitizer_flag(const Toolchain *toolchain);

#endif
