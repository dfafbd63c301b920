/* What the files that load a problem share. */
#ifndef PROBLEM_LOADER_H
#define PROBLEM_LOADER_H

#include <strings.h>

#include "problem/problem.h"

typedef struct {
    Problem *problem;
    Lang lang;
    Buffer *refusal;
} Loader;

#define REFUSE_FOLDER(loader, zh, en, ...)                                                         \
    ((loader)->refusal->length ? (void)0                                                           \
                               : putf((loader)->refusal, TR((loader)->lang, "%s: " zh, "%s: " en), \
                                      (loader)->problem->folder.path, ##__VA_ARGS__))

static inline bool is_in(const File *file, const char *subfolder)
{
    return strncasecmp(file->name, subfolder, strlen(subfolder)) == 0;
}

/* load.c. The first two give a text that lasts as long as the problem, and the second releases the buffer. */
const char *keep(Problem *problem, Span text);
const char *keep_buffer(Problem *problem, Buffer *text);
void load_edition(Loader *loader, Edition *edition, const char *name, const Buffer *text);

/* tests.c */
void find_tests(Loader *loader);
void read_points(Loader *loader, const File *file);

/* mistakes.c */
void find_mistakes(Loader *loader);

/* plain.c */
void load_plain(Loader *loader, const Buffer *description);

#endif
