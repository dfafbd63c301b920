/* A file, or standard input, behind a reader. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "boards/answer.h"
#include "cli/options.h"

typedef struct {
    const char *name;
    int descriptor, error;
    size_t done, size;
    size_t most; /* bytes, or 0 for any number */
    Reader reader;
} Input;

/* A null path, or "-", is standard input. If the file cannot be opened or read, `error` holds errno. */
void input_open(Input *input, const char *path, const Problem *problem, bool strict);
void input_close(Input *input);

/* "FILE:LINE:COLUMN: cause", or why the file could not be read. */
void put_refusal(const Input *input, Buffer *out);

/* Exits with the refusal, if there is one. Otherwise notes any titles, and closes the input. */
void input_finish(Input *input);

extern const Text BREAKS_A_GUARANTEE;

/* For a folder whose programs are built: one input, answered. Exits if it is not legal. */
Example read_folder_input(Task task, const char *path);

Question question_of(const Options *options);

/* Answers the file that the options of `solve` or `explain` name, or exits with the reason. */
Answer answer_file(const Question *question, const Options *options);

/* Exits if there is none, or it is known to fail the tests. */
void require_right_program(const Problem *problem);

#endif
