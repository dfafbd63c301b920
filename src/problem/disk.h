/* A coach's folder, read from the disk. */
#ifndef PROBLEM_DISK_H
#define PROBLEM_DISK_H

#include "problem/problem.h"
#include "text/error.h"

enum { MOST_FOLDER_MEGABYTES = 1024 };

/* If it is not a problem, the error is set, and what comes back is good only for its names. What is odd but harmless
 * becomes a line of `warnings`. */
Problem *problem_from_disk(const char *path, Buffer *warnings, Error *error);

/* The same for a list: its settings and the names of its files, whose contents are not read. */
Problem *problem_skimmed(const char *path, Error *error);

/* Whether it has any file that only a problem would have. */
bool is_problem_folder(const char *path);

/* Adds a line if there is any such file. */
void put_unused_files(const Problem *problem, Lang lang, Buffer *out);

/* The name of a file that looks like a checker and is not used, or nothing. The caller frees it. */
Buffer unused_checker(const Problem *problem);

#endif
