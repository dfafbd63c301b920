/* A legal input of an edition, with its right answer once that is known; and who gives the answers. */
#ifndef PROBLEM_EXAMPLE_H
#define PROBLEM_EXAMPLE_H

#include "problem/problem.h"

typedef enum {
    EXAMPLE_UNANSWERED,
    EXAMPLE_ANSWERED,
    EXAMPLE_DROPPED /* not legal after all: the right program's assert, or a rule on the answer, refused it */
} ExampleState;

struct Example {
    InputSize size;
    Buffer input, answer;
    ExampleState state;
    bool lacks_answer; /* only the checker can judge an output; `answer` is just what it is given */
    size_t effort;     /* what it costs the native parts to solve, beyond its bytes */
    void *native;      /* the input as the native parts hold it, or null */
    void (*free_native)(void *native);
};

/* Reads the text strictly, so whatever comes out is legal. It takes over the text either way. */
bool example_make(Task task, Buffer *text, Example *example);

/* Without a byte-order mark, carriage returns or a final Ctrl-Z, and with a final line break. */
void put_tidied(Span text, Buffer *out);

/* For text as people save it. `format` may be null, and then only the line ends are tidied. Returns false, with the
 * reader's refusal, if it breaks the format; the example then holds the tidied text. */
bool example_read(Task task, const Format *format, Reader *reader, Example *example);

/* One of the folder's own tests. A refusal, if it is wanted, reads "FILE:LINE:COLUMN: cause". A test that is trusted
 * keeps its spacing, and counts even after a refusal. */
bool example_given(Task task, size_t index, Lang lang, Example *example, Buffer *refusal);

/* The samples that a statement shows, from 0, answered. Returns false after the last. */
bool example_sample(Task task, size_t index, Example *example);

/* Smaller means fewer entries, then a smaller board, then a smaller sum of the other numbers, then dictionary order.
 * Where the input is not described, it means shorter. */
int example_compare(const Example *a, const Example *b);
Example example_copy(Task task, const Example *example);
void example_free(Example *example);

/* Receives examples, and may take one over by emptying it. It returns false when it wants no more. */
struct Visitor {
    bool (*visit)(Visitor *visitor, Example *example);
};

/* Visits the legal inputs, smallest first and unanswered. See enumerate_inputs. */
bool enumerate(Task task, size_t quota, Visitor *visitor);

/* Whether the edition has few enough inputs to run a program on them all. */
bool can_enumerate_all(Task task);

/* How a program did on an input: one of these, or a hash of the words of a wrong output. */
typedef uint64_t Outcome;
enum { OUTCOME_RIGHT, OUTCOME_CRASH, OUTCOME_LIMIT };

static inline Outcome wrong_output(uint64_t digest)
{
    return digest | 4;
}

/* How often a run came to each statement and condition of the right program. */
enum { MOST_SITES = 400 };
typedef struct {
    size_t count; /* 0 if the run told nothing */
    uint64_t at[MOST_SITES];
} Steps;

/* A C function or a built program stands behind each of these. They work in batches, may be called from any thread, and
 * return their cost in seconds of runs. A program that breaks down is the problem's fault, and the answerer reports it.
 */
struct Answerer {
    bool is_cheap;         /* an answer costs next to nothing, and so does a mistake's outcome */
    bool mistakes_combine; /* they are models, which know only the words of an output and can be made together */

    /* Answers or drops each example. */
    double (*answer)(Answerer *answerer, Task task, Example *const *examples, size_t count);
    /* How a program with these mistakes does on answered examples. Bit i is the problem's mistake i. */
    double (*act_out)(Answerer *answerer, Task task, unsigned mistakes, const Example *const *examples, size_t count,
                      Outcome *outcomes);

    /* These may be null. Each call of the generator is the text "SEED SIZE", and becomes the input that it printed. */
    double (*generate)(Answerer *answerer, Task task, Example *const *calls, size_t count);
    /* Makes sure, with the sanitizers, that these answers can be trusted. */
    void (*confirm_answers)(Answerer *answerer, const Example *const *examples, size_t count);
    /* The answers again with more decimals, to be freed. Returns false if the right program cannot be made to. */
    bool (*answer_precisely)(Answerer *answerer, const Example *const *examples, size_t count, Buffer *outputs);
    double (*count_steps)(Answerer *answerer, const Example *const *examples, size_t count, Steps *steps);
    int site_lines[MOST_SITES]; /* once steps have been counted; 0 for one that need not be reached */
};

static inline bool answers_are_cheap(Task task)
{
    return task.problem->answerer->is_cheap;
}

/* Returns whether it has an answer. */
bool example_answer(Task task, Example *example);
Outcome example_outcome(Task task, const Example *example, unsigned mistakes);

/* A hash of the words of a text, whatever the spacing between them. */
uint64_t digest_words(const char *text, size_t length);

#endif
