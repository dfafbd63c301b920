/* The compilers and the interpreter, and what can be prepared once for many programs. */
#ifndef RUN_TOOLCHAIN_H
#define RUN_TOOLCHAIN_H

#include "run/process.h"

typedef enum { LANGUAGE_C, LANGUAGE_CPP, LANGUAGE_PYTHON, LANGUAGES } Language;

/* By the file name's ending; LANGUAGES if it has none of them. */
Language language_of(const char *path);

typedef struct {
    const char *scratch;
    Protection protection;
    const char *standard; /* the user's, for the language that it belongs to; or null */
    struct {
        Buffer command, stub;
        bool fills_variables;
    } tools[LANGUAGES];
    Buffer headers; /* a folder of precompiled ones, or empty */
} Toolchain;

const char *tool_name(Language language);

/* Returns false if the tool is missing, or with its message if it does not work. */
bool toolchain_prepare(Toolchain *toolchain, Language language, Buffer *message);

/* Worth its cost from about five programs that include <bits/stdc++.h>. */
void toolchain_precompile(Toolchain *toolchain, size_t jobs);
void toolchain_free(Toolchain *toolchain);

/* Builds `folder`/program from a C or C++ source, or `folder`/program.py from Python. Returns whether that worked, and
 * gives what the tool said. */
bool toolchain_build(const Toolchain *toolchain, const char *source, bool sanitized, const char *folder,
                     Buffer *message);

/* The bytes that an executable takes before it runs, global arrays included. */
size_t static_size_of(const char *executable);

#endif
