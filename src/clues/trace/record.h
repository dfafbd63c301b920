/* Recording a learner's program on one input. */
#ifndef CLUES_TRACE_RECORD_H
#define CLUES_TRACE_RECORD_H

#include "clues/trace/assembly.h"
#include "clues/trace/recording.h"
#include "program/recorded.h"
#include "source/outline.h"

typedef struct {
    Program copy;
    Sites sites;
    bool sees_variables;
} Recorder;

typedef struct {
    LogHeader header;
    RunResult result;
    Buffer output, log;
} RecordedRun;

/* One compile at most. Free it either way. */
bool recorder_build(Recorder *recorder, const Program *program, const Outline *outline);
void recorder_free(Recorder *recorder);

RecordedRun record_run(Recorder *recorder, const Example *example, LogHeader limits);
void recorded_run_free(RecordedRun *run);

/* Null if the run left none that is sound. */
json_t *recording_of(const Recorder *recorder, const RecordedRun *run);

#endif
