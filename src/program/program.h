/* A learner's program, built and ready to be a Subject. */
#ifndef PROGRAM_PROGRAM_H
#define PROGRAM_PROGRAM_H

#include <pthread.h>

#include "os/system.h"
#include "program/toolchain.h"

/* Decides about an output that differs from the answer. It is called from any thread. */
typedef struct Checker {
    bool (*accepts)(struct Checker *checker, const Example *example, const Buffer *output, Buffer *said,
                    double *credit);
} Checker;

typedef struct {
    double seconds;
    size_t memory;
    size_t jobs;
    const char *file_io; /* the NAME of NAME.in and NAME.out, or null */
    Comparison comparison;
    Checker *checker;     /* or null */
    const char *encoding; /* of sources and outputs that are not UTF-8, or null */
} RunSettings;

/* What the build shows that some judge would object to. */
typedef struct {
    size_t static_size; /* of the global arrays and the like */
    struct {
        char name[64];
        size_t size;
        int line;
    } largest_array;
    bool calls_system;
    bool uses_windows_format; /* it has %I64d or its like */
    bool sets_optimisation;   /* by a pragma */
    Diagnostic old_c;         /* the first warning that GCC 14 takes for an error; the message may be empty */
} BuildFacts;

typedef struct Worker Worker;

typedef enum {
    PROGRAM_OF_PUPIL,
    PROGRAM_OF_PROBLEM, /* with file I/O, it may use the standard streams all the same */
    PROGRAM_GENERATOR   /* each input is its two arguments */
} ProgramKind;

typedef struct Program {
    Subject subject;
    const Toolchain *toolchain;
    RunSettings settings;
    ProgramKind kind;
    Buffer included; /* for a problem's program: the files that it may include, joined */
    Source source;   /* its path is null for a command */
    Buffer folder;
    Buffer home;               /* the folder that it is compiled in, with its headers */
    char *origin, *own_folder; /* for a problem's program: where it really lies, and the problem's folder; or null */
    Buffer watched_home;       /* the same for the sanitized builds, if those watch for unset variables; or empty */
    struct {
        bool tried;
        char **arguments; /* null if it could not be made */
    } builds[BUILDS];
    pthread_t builder; /* of the sanitized build, while the program already runs */
    bool has_builder;
    Worker *workers; /* one for each job */
    size_t worker_count;

    bool compiled;
    const char *newer_standard; /* the one that it needed, or null */
    Buffer compiler;            /* what the compiler said */
    CompileHint hint;
    BuildFacts facts;

    Buffer own_path; /* the source's, if qipan has made that up */

    /* For a copy that qipan has made. Each list of further words may be null. */
    const struct Program *original;
    const char *const *compile_words, *const *link_words;
    Buffer own_headers; /* precompiled for its own words, or empty */
    int log;            /* of the run that is being recorded, or 0 */
} Program;

/* Takes over the source. The toolchain is prepared for its language. */
void program_from_source(Program *program, const Toolchain *toolchain, RunSettings settings, Source source);

/* Returns false if there is no such command. */
bool program_from_command(Program *program, const Toolchain *toolchain, RunSettings settings, char *const *command);

/* One of a problem's own programs, from the files as they were read. Its builds are cached. */
void program_from_problem(Program *program, const Toolchain *toolchain, RunSettings settings, ProgramKind kind,
                          const Folder *folder, const File *file);

/* includes.c: for a key of the cache, the text of all that one of a problem's programs includes in quotation marks. */
void put_included_files(const Folder *folder, const File *file, Buffer *out);

typedef enum {
    COPY_TO_TRY,   /* only the quick build is made at once */
    COPY_TO_CHECK, /* and the sanitized one */
    COPY_SWITCHED, /* see source/rewrite.h for these three */
    COPY_SWITCHED_SANITIZED,
    COPY_PROFILED,
    COPY_RECORDED /* not built yet; see recorded.h */
} CopyKind;

/* Builds another text as if it were the original's source. Returns whether it compiled; free it either way. */
bool program_from_text(Program *copy, const Program *original, const Buffer *text, CopyKind kind);

/* What it prints for each example when its real numbers get more decimals; see source/rewrite.h. Returns false if it
 * sets no precision that can be raised. */
bool run_precisely(const Program *program, const Example *const *examples, size_t count, Buffer *outputs);

/* One plain run in a folder of its own, where it may write, from any thread. `input` is a path. */
RunResult program_call(const Program *program, Build build, const char *folder, const Command *arguments,
                       const char *input, Buffer *printed, Buffer *errors);

/* Stops its fork servers, so that the process may fork. They start again when they are needed. */
void program_rest(Program *program);

/* Also removes its folder. */
void program_free(Program *program);

/* The rest is for the runner's own files. */

void program_start(Program *program, const Toolchain *toolchain, RunSettings settings, const char *parent);

/* Whether it may read whatever the user can, which only the user's own command may. */
static inline bool is_trusted(const Program *program)
{
    return !program->source.path;
}

/* A problem's program, and a copy of one, may read the problem's folder. */
void add_own_folder(const Program *program, Paths *readable);

/* build.c */
bool run_tool_for(const Program *program, const Command *command, const char *working_folder, Buffer *message);
void build_first(Program *program);

/* In the background, if there is a job to spare. Otherwise it is made when it is first needed. */
void start_sanitized_build(Program *program);
void finish_sanitized_build(Program *program);
bool build_on_demand(Subject *subject, Build build);
void build_python(Program *program);
void set_arguments(Program *program, Build build, const char *const *words);
void free_arguments(Program *program, Build build);

/* Compiles and links. The quick build may come out as the ordinary one. Returns the program's path, or null. */
const char *build_from_scratch(Program *program, Build build);

/* standards.c: for a source that did not build, the oldest newer standard that takes it, or null. */
const char *standard_to_try(const Program *program);

/* cached_build.c */
bool build_cached(Subject *subject, Build build);

/* Runs the compiler on the source with further words. */
bool run_compiler(const Program *program, Build build, const char *standard, const char *const *words, Buffer *message);

/* facts.c */
void find_build_facts(Program *program, const char *object);

/* run.c */
size_t program_run(Subject *subject, Trial *const *trials, size_t count, RunMode mode, double budget);

#endif
