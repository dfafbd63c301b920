/* A bank is a folder of problem folders. */
#ifndef PROBLEM_BANK_H
#define PROBLEM_BANK_H

#include "os/paths.h"
#include "problem/problem.h"
#include "text/error.h"

/* Its problems' paths, in natural order. It is empty if the folder is no bank. */
Paths bank_folders(const char *bank);

/* For BANK/NAME, or a NAME in the present folder: the path of the problem that has that number or title, for the caller
 * to free. It is empty if there is none, and several are an error. */
Buffer find_in_bank(const char *name, Error *error);

/* What would make a problem's check stronger. */
typedef enum { STEP_MEND, STEP_TESTS, STEP_PROGRAM, STEP_DESCRIBE, STEP_CONFIRM, STEP_NONE, STEP_KINDS } NextStep;
NextStep next_step(const Problem *problem, bool is_broken);
const char *step_id(NextStep step);
size_t count_hidden_tests(const Problem *problem);

#endif
