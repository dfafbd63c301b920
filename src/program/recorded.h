/* Building and running a copy of kind COPY_RECORDED; see stub/recorder.h. */
#ifndef PROGRAM_RECORDED_H
#define PROGRAM_RECORDED_H

#include "program/program.h"

/* For C and C++: the two halves of its build, between which the caller may change the assembly. */
bool compile_for_recording(Program *copy, Buffer *assembly);
bool link_for_recording(Program *copy, const Buffer *assembly);
void prepare_python_recording(Program *copy);

/* run.c: one run, with the log as its descriptor 3. Its output is a file, so that it can tell how much it has printed.
 */
RunResult run_recorded(Program *copy, const Example *example, int log, Buffer *output);

#endif
