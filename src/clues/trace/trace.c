#include "clues/trace/trace.h"

#include "clues/trace/record.h"
#include "text/encoding.h"

enum { MOST_STEPS = 2000, FEWEST_STEPS = 100, MOST_BYTES = 500000 };

typedef struct {
    Recorder recorder;
    const Example *example;
    Trial plain;
    bool is_endless; /* a limit stopped the plain run */
} Tracer;

static bool is_start_of(Span start, Span whole)
{
    return span_length(start) <= span_length(whole) && memcmp(start.at, whole.at, span_length(start)) == 0;
}

/* A run that is killed loses what it had not flushed, and only the start of a failed run's output is kept. */
static bool output_agrees(const Tracer *tracer, Span recorded, bool is_whole)
{
    const Trial *plain = &tracer->plain;
    SCOPED Buffer decoded = {0};
    put_decoded(&decoded, recorded, encoding_of(recorded, tracer->recorder.copy.settings.encoding));
    bool may_lack_end = plain->got_is_cut || plain->result.signal != 0 || tracer->is_endless;
    return (may_lack_end && is_start_of(span_of(&plain->got), span_of(&decoded))) ||
           (is_start_of(span_of(&decoded), span_of(&plain->got)) && (!is_whole || decoded.length == plain->got.length));
}

static bool ends_alike(const Tracer *tracer, const RecordedRun *run)
{
    RunResult plain = tracer->plain.result, recorded = run->result;
    if (tracer->is_endless)
        return recorded.verdict == VERDICT_AC && run->header.steps > run->header.logged &&
               output_agrees(tracer, span_of(&run->output), false);
    return recorded.verdict == plain.verdict && recorded.crash == plain.crash &&
           recorded.exit_status == plain.exit_status && output_agrees(tracer, span_of(&run->output), true);
}

/* The first run counts the steps, so that a second can keep the last ones too. */
static RecordedRun record_start_and_end(Tracer *tracer, uint64_t steps)
{
    RecordedRun run =
        record_run(&tracer->recorder, tracer->example, (LogHeader){steps, UINT64_MAX, .stops = tracer->is_endless});
    uint64_t half = run.header.logged / 2, all = run.header.steps;
    if (tracer->is_endless || all <= run.header.logged || half == 0 || !ends_alike(tracer, &run))
        return run;
    RecordedRun again = record_run(&tracer->recorder, tracer->example, (LogHeader){half, all - half, .stops = false});
    bool is_better = again.header.steps == all && again.header.logged == 2 * half && ends_alike(tracer, &again);
    recorded_run_free(is_better ? &run : &again);
    return is_better ? again : run;
}

/* Recording changes what lies in unset variables and around arrays. The run is sure up to its first read of those. */
static bool cut_at_garbage(const Tracer *tracer, Trace *trace, bool counts_strays)
{
    json_t *steps = json_object_get(trace->recording, "steps"), *step;
    const json_t *unset = json_object_get(trace->recording, "unset");
    size_t printed = 0;
    FOR_EACH_JSON (step, steps) {
        bool reads_unset = unset && (size_t)number_at(unset, "step") == step_index;
        if (json_object_get(step, "gap"))
            return false;
        if (!reads_unset && !(counts_strays && json_object_get(step, "stray"))) {
            printed = MIN(MAX(printed, (size_t)number_at(step, "printed")), trace->output.length);
            continue;
        }
        while (json_array_size(steps) > step_index + 1)
            json_array_remove(steps, json_array_size(steps) - 1);
        json_object_del(step, "printed");
        json_object_del(step, "returns");
        buffer_cut(&trace->output, printed);
        if (!reads_unset) {
            json_object_del(trace->recording, "unset");
            json_array_clear(json_object_get(step, "changes"));
        }
        trace->is_cut_short = true;
        TELL(trace->notes, reads_unset ? MSG_TRACE_STOPS_AT_UNSET : MSG_TRACE_STOPS_AT_STRAY, number_at(step, "line"));
        return output_agrees(tracer, span_of(&trace->output), false);
    }
    return false;
}

static size_t size_in_report(const json_t *recording)
{
    return json_dumpb(json_object_get(recording, "steps"), NULL, 0, JSON_COMPACT) +
           json_dumpb(json_object_get(recording, "cells"), NULL, 0, JSON_COMPACT);
}

static void tell_extent(const Tracer *tracer, const RecordedRun *run, Trace *trace)
{
    const json_t *steps = json_object_get(trace->recording, "steps"), *step;
    size_t left_out = 0, count = json_array_size(steps);
    FOR_EACH_JSON (step, steps)
        left_out += (size_t)number_at(step, "gap");
    bool has_end = !tracer->is_endless && run->header.steps <= run->header.logged + left_out;
    /* Nothing follows the last step to tell what it printed. */
    if (has_end)
        json_object_set_new(json_array_get(steps, count - 1), "printed",
                            json_integer((json_int_t)trace->output.length));
    if (json_object_get(trace->recording, "unset"))
        TELL(trace->notes, MSG_TRACE_READS_UNSET, number_at(json_object_get(trace->recording, "unset"), "line"));
    if (tracer->is_endless)
        TELL(trace->notes, MSG_TRACE_OF_ENDLESS_RUN, count);
    else if (!has_end)
        TELL(trace->notes, tracer->plain.verdict == VERDICT_RE ? MSG_TRACE_OF_START_OF_CRASH : MSG_TRACE_OF_START,
             count);
    else if (left_out > 0)
        TELL(trace->notes, MSG_TRACE_WITH_GAP, left_out);
    if (tracer->plain.verdict == VERDICT_RE && has_end)
        TELL(trace->notes, MSG_TRACE_ENDS_IN_ERROR, number_at(json_array_get(steps, count - 1), "line"));
}

/* Returns false if it is too large. */
static bool record_within(Tracer *tracer, uint64_t steps, Trace *trace)
{
    RecordedRun run = record_start_and_end(tracer, steps);
    *trace = (Trace){recording_of(&tracer->recorder, &run), .notes = json_array()};
    put_bytes(&trace->output, buffer_text(&run.output), run.output.length);
    bool is_alike = ends_alike(tracer, &run);
    bool is_doubtful = !is_alike || (tracer->is_endless && json_object_get(trace->recording, "unset"));
    if (is_doubtful && !cut_at_garbage(tracer, trace, !is_alike))
        trace_free(trace);
    else if (!is_doubtful && trace->recording)
        tell_extent(tracer, &run, trace);
    recorded_run_free(&run);
    return !trace->recording || size_in_report(trace->recording) <= MOST_BYTES;
}

/* Returns false if the program does not do again what the report shows. */
static bool run_plainly(Tracer *tracer, Program *program, const Trial *shown)
{
    tracer->is_endless = shown && shown->verdict != VERDICT_UB && shown->result.verdict != VERDICT_AC &&
                         shown->result.verdict != VERDICT_RE;
    if (tracer->is_endless) {
        tracer->plain = (Trial){.result = shown->result, .got = buffer_borrow(&shown->got)};
        return true;
    }
    Build build = program->builds[BUILD_ORDINARY].arguments ? BUILD_ORDINARY : BUILD_QUICK;
    tracer->plain =
        run_once(&program->subject, tracer->example, (RunMode){.build = build, .plain = true, .answers = true});
    return !shown || shown->verdict == VERDICT_UB ||
           (shown->result.verdict == tracer->plain.verdict &&
            is_start_of(span_of(&shown->got), span_of(&tracer->plain.got)));
}

Trace trace_run(Program *program, const Outline *outline, const Example *example, const Trial *shown)
{
    Tracer tracer = {.example = example};
    Trace trace = {0};
    if (run_plainly(&tracer, program, shown)) {
        bool is_built = recorder_build(&tracer.recorder, program, outline);
        for (uint64_t steps = MOST_STEPS; is_built && steps >= FEWEST_STEPS && !record_within(&tracer, steps, &trace);
             steps /= 4)
            trace_free(&trace);
        recorder_free(&tracer.recorder);
    }
    if (!trace.recording) {
        trace_free(&trace);
        trace.notes = json_pack("[o]", MESSAGE(MSG_NO_TRACE));
    } else if (!tracer.recorder.sees_variables) {
        TELL(trace.notes, MSG_TRACE_WITHOUT_VARIABLES);
    }
    trial_clear(&tracer.plain);
    return trace;
}

void trace_free(Trace *trace)
{
    json_decref(trace->recording);
    json_decref(trace->notes);
    buffer_free(&trace->output);
    *trace = (Trace){0};
}
