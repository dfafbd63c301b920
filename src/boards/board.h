/* The native parts of a board problem: its solver, models, generator and pictures, which all work on a Case. This layer
 * puts them behind the hooks of a problem, so the rest of qipan treats it like any folder. */
#ifndef BOARDS_BOARD_H
#define BOARDS_BOARD_H

#include <qipan/qipan.h>

#include "boards/operations.h"
#include "format/inputs.h"
#include "problem/example.h"

/* Faults that a model can act out but that get no name. They make sure that each jump and each edge (least x, greatest
 * x, least y, greatest y) decides some answer of a suite. */
#define MISSING_JUMP(jump) (1U << (16 + (jump)))
#define MISSED_EDGE(edge) (1U << (24 + (edge)))
#define EVERY_JUMP 0x00FF0000U
#define EVERY_EDGE 0x0F000000U

/* Something that the page can put on the board. */
typedef struct {
    Text name;
    int32_t z;
    bool numbered; /* the user gives z */
    bool stacks;   /* one may be dropped on another */
} Kind;

/* The words of an exercise, for someone who counts by hand. */
typedef struct {
    Text task;   /* how to read the picture, and what to write */
    Text method; /* for a wrong answer that no mistake explains */
    struct {
        const char *mistake; /* its id, or null after the last; those that only a program can make are left out */
        Text text;
    } hints[9];
} ExerciseWords;

/* Which names of the description make up a case. Any may be null. */
typedef struct {
    const char *rows, *columns; /* without them, the board is as large as x and y may be */
    const char *side;           /* for an edition that gives one side for both */
    const char *cells;          /* a map, whose walls are the things */
    struct {
        const char *count, *x, *y, *z;
        int32_t kind; /* the z of things whose list has none */
    } lists[2];
} CaseNames;

/* The problem's own words for a name, or for a rule as it is written in problem.txt. */
typedef struct {
    const char *about;
    Text name; /* or the whole refusal of a rule */
    Text range;
    Text things; /* of the list that this name starts */
} FieldWords;

typedef struct {
    Native native;
    int32_t first;     /* the lowest coordinate */
    bool many_cases;   /* `solve` reads cases until the input ends */
    bool counts_paths; /* takes --mod and --exact */
    uint64_t modulus;  /* the judge's */
    CaseNames names;
    const FieldWords *wordings;
    const Kind *kinds;
    const ExerciseWords *exercise;

    Solve *solve;
    Reference *reference;
    Model *model;
    Generate *generate;
    Probe *probe;
    Explain *explain;

    /* These three may be null. */
    Stream *stream;
    void (*read_fen)(Reader *reader, Case *c);
    const Text *(*trait)(const Case *c); /* worth telling a learner if every failing input has it */
} BoardProblem;

/* The `install` of every board problem. */
void install_board(Problem *problem);

/* Null for a problem with no native parts. */
static inline const BoardProblem *board_of(const Problem *problem)
{
    return (const BoardProblem *)problem->native;
}

static inline const Case *case_of(const Example *example)
{
    return example->native;
}

/* adapter.c */

/* Gives a description the problem's own words, and the boards' order of size. */
void adapt_format(const BoardProblem *board, Format *format);
Bounds bounds_of(const BoardProblem *board, const Format *format);
Case case_from_values(const BoardProblem *board, const Values *values);

/* The judge's text of a case, which need not be legal. */
void write_case(const BoardProblem *board, const Format *format, const Case *c, Buffer *text);

/* Reads one case, or leaves a refusal in the reader. */
void read_case(const BoardProblem *board, const Format *format, Reader *reader, Case *c);

/* For a Stream: the lines above the list, and then the entry that read_entry has just counted. */
typedef struct CaseStream {
    const BoardProblem *board;
    Reading reading;
    Reader *reader;
    int x, y, z, cells;
} CaseStream;

bool stream_header(CaseStream *stream, Case *c);
Thing stream_thing(CaseStream *stream);

/* The row's cells, or null after a refusal. */
const char *stream_row(CaseStream *stream);
char stream_wall(const CaseStream *stream);

/* hooks.c */

/* Writes the case and reads it back strictly, so whatever comes out is legal. */
bool example_from_case(Task task, const Case *c, Example *example);

/* For a problem's Probe. Cases that are not legal are dropped. */
typedef struct CaseSink {
    Task task;
    Visitor *visitor;
} CaseSink;

void offer(CaseSink *sink, int32_t rows, int32_t columns, const Thing *things, size_t count);

/* helpers.c, for generators and models */

/* See InputRequest. */
typedef struct CaseRequest {
    const Bounds *bounds;
    Random *random;
    size_t group;
    int slot;
} CaseRequest;

/* A random number in the extent, at most `most`. */
int32_t random_up_to(const CaseRequest *request, Extent extent, int32_t most);
void shuffle_things(Random *random, Case *c);

/* Adds a thing on a random point of the board from `first`, unless that point is taken. */
void scatter(Random *random, Case *c, int32_t first, int32_t z);

/* Whether a model's mistakes include a MISSED_EDGE that the point lies on. */
bool on_missed_edge(unsigned mistakes, Point point, Point low, Point high);

/* Appends an engine's count as an answer and releases it. Passes the status on. */
qipan_status put_count(qipan_status status, char **digits, Buffer *answer);

#endif
