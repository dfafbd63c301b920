/* A learner's source, as text. It says where something is; only a run or the compiler says that something is wrong. */
#ifndef SOURCE_SOURCE_H
#define SOURCE_SOURCE_H

#include "base/folder.h"
#include "source/tokens.h"

/* By the file name's ending; LANGUAGES if it has none of them. */
SourceLanguage language_of(const char *path);

typedef struct {
    const char *path;
    SourceLanguage language;
    Buffer text;
    const char *encoding; /* to show it in, or null */
    Folder headers;       /* the plain files beside it that it may include; never a link */
} Source;

/* With a copy of the text, and no headers. */
Source source_from(const char *path, const Buffer *text);

/* Only a plain file of up to a megabyte: reading a pipe or a device might never end. Sets errno on failure. */
bool source_read(Source *source, const char *path);
void source_free(Source *source);

bool is_blank(const Buffer *text);
bool includes_all_headers(const Source *source);

/* The first line on which the name is followed by `[`, outside comments and strings; or 0. */
int line_of_array(const Source *source, const char *name);

/* The line of the string that names this file, or 0 unless there is just one such line. */
int line_of_file_name(const Source *source, const char *name);

typedef enum {
    HINT_NONE,
    HINT_UTF16,
    HINT_NOT_UTF8,
    HINT_FENCE,
    HINT_WINDOWS_HEADER,
    HINT_PROSE, /* a sentence that is no code, such as a part of the statement */
    HINT_FULL_WIDTH,
    HINT_HUGE_ARRAYS,
    HINT_HUGE_INITIALISER,
    HINT_EMPTY
} CompileHintKind;

typedef struct {
    CompileHintKind kind;
    int line;
} CompileHint;

/* compile_hint.c */
CompileHint find_compile_hint(const Source *source, const char *compiler_message);

#endif
