#include "clues/trace/record.h"

#include <sys/mman.h>
#include <unistd.h>

#include "clues/trace/replayer.h"
#include "source/rewrite.h"

bool recorder_build(Recorder *recorder, const Program *program, const Outline *outline)
{
    SCOPED Buffer text = {0};
    SCOPED Buffer assembly = {0};
    SCOPED Buffer instrumented = {0};
    bool is_python = program->source.language == LANGUAGE_PYTHON;
    *recorder = (Recorder){.sees_variables = is_python || has_readable_assembly(outline)};
    if (is_python)
        put_bytes(&text, program->source.text.data, program->source.text.length);
    else if (recorder->sees_variables)
        put_unoptimised_source(outline, &text);
    else
        put_stepped_source(outline, &text);
    if (!program_from_text(&recorder->copy, program, &text, COPY_RECORDED))
        return false;
    if (is_python) {
        prepare_python_recording(&recorder->copy);
        return true;
    }
    if (!compile_for_recording(&recorder->copy, &assembly))
        return false;
    if (recorder->sees_variables)
        instrument(span_of(&assembly), file_name_of(recorder->copy.source.path), &recorder->sites, &instrumented);
    return link_for_recording(&recorder->copy, recorder->sees_variables ? &instrumented : &assembly);
}

void recorder_free(Recorder *recorder)
{
    program_free(&recorder->copy);
    sites_free(&recorder->sites);
}

RecordedRun record_run(Recorder *recorder, const Example *example, LogHeader limits)
{
    RecordedRun run = {.header = limits};
    int log = memfd_create("log", MFD_CLOEXEC);
    if (log < 0)
        system_failed("memfd_create");
    /* The user's own limit on files may be lower. */
    if (ftruncate(log, LOG_BYTES) == 0 && pwrite(log, &limits, sizeof limits, 0) == sizeof limits)
        run.result = run_recorded(&recorder->copy, example, log, &run.output);
    size_t length = pread(log, &run.header, sizeof limits, 0) == sizeof limits
                        ? (size_t)MIN(run.header.length, (uint64_t)LOG_BYTES)
                        : 0;
    if (pread(log, buffer_extend(&run.log, length), length, sizeof limits) != (ssize_t)length)
        buffer_cut(&run.log, 0);
    close(log);
    return run;
}

void recorded_run_free(RecordedRun *run)
{
    buffer_free(&run->output);
    buffer_free(&run->log);
}

json_t *recording_of(const Recorder *recorder, const RecordedRun *run)
{
    SCOPED Buffer text = {0};
    const Program *copy = &recorder->copy;
    if (copy->source.language == LANGUAGE_PYTHON)
        return read_recording(span_of(&run->log));
    bool is_replayed = run_replayer(copy->builds[BUILD_ORDINARY].arguments[0], file_name_of(copy->source.path),
                                    &recorder->sites, span_of(&run->log), span_of(&run->output), &text);
    return is_replayed ? read_recording(span_of(&text)) : NULL;
}
