/* What a pupil's program controls: its source, what the tools say of it, its assembly, and the log of its run. */
#include <fcntl.h>

#include "base/memory.h"
#include "clues/context.h"
#include "clues/trace/record.h"
#include "clues/trace/replay.h"
#include "fuzz.h"
#include "program/diagnostics.h"
#include "program/evidence.h"
#include "report/trace.h"
#include "source/rewrite.h"
#include "source/slips.h"

static bool wants_any_line(const void *context, int line)
{
    (void)context, (void)line;
    return true;
}

static void rewrite_c(const Outline *outline, Edits *edits, Buffer *out)
{
    int lines[100];
    widen_types(outline, wants_any_line, NULL, edits);
    enlarge_arrays(outline, (Growth){10, 0}, wants_any_line, NULL, edits);
    put_profiled_source(outline, out);
    put_counted_source(outline, lines, COUNT_OF(lines), out);
    put_unoptimised_source(outline, out);
    put_stepped_source(outline, out);
    put_watched_source(outline, out);
    put_junk_watching_source(outline, out);
}

/* Every edit must lie inside the source. */
void fuzz_source(const Buffer *bytes)
{
    SourceLanguage language = strchr(bytes->data, ';') ? (SourceLanguage)(bytes->length & 1) : LANGUAGE_PYTHON;
    Outline outline = outline_read(bytes, language);
    Edits edits = propose_edits(&outline, span_of_text("Yes 12\n"));
    Slips slips = find_slips(&outline);
    SCOPED Buffer out = {0}, included = {0};
    for (size_t i = 0; i < edits.count; i++)
        *buffer_extend(&included, 1) = can_switch(&outline, &edits.at[i]);
    if (edits.count > 0)
        put_switched_source(&outline, &edits, (const bool *)included.data, &out);
    put_precise_source(bytes, language, &out);
    if (language != LANGUAGE_PYTHON)
        rewrite_c(&outline, &edits, &out);
    for (size_t i = 0; i < edits.count; i++)
        assert(bytes->data <= edits.at[i].old.at && edits.at[i].old.at <= edits.at[i].old.end &&
               edits.at[i].old.end <= bytes->data + bytes->length);
    slips_free(&slips);
    edits_free(&edits);
    outline_free(&outline);
}

void fuzz_diagnostics(const Buffer *bytes)
{
    Diagnostic diagnostic;
    for (const char *at = NULL; next_warning(bytes, "a.cpp", &at, &diagnostic);)
        assert(strlen(diagnostic.message) < sizeof diagnostic.message);
    read_first_error(bytes, "a.cpp", &diagnostic);
    read_sanitizer_report(bytes, "a.cpp", bytes->length & 1, &(Evidence){0});
    read_traceback(bytes, &(Evidence){0});
    read_failed_opens(bytes, &(FileUse){0});

    SCOPED Buffer source = {0};
    put(&source, "int f(int n) { int a = 1, b = n; return a < b; }");
    Outline outline = outline_read(&source, LANGUAGE_CPP);
    Edits edits = propose_edits(&outline, span_of_text("1"));
    bool *included = allocate(edits.count, sizeof *included);
    for (size_t i = 0; i < edits.count; i++)
        included[i] = can_switch(&outline, &edits.at[i]);
    drop_refused_edits(&outline, &edits, span_of(bytes), included);
    free(included);
    edits_free(&edits);
    outline_free(&outline);
}

void fuzz_assembly(const Buffer *bytes)
{
    Sites sites = {0};
    SCOPED Buffer out = {0};
    instrument(span_of(bytes), "a.cpp", &sites, &out);
    for (size_t i = 0; i < sites.count; i++)
        assert(sites.at[i].first_move + sites.at[i].move_count <= sites.move_count);
    sites_free(&sites);
}

typedef struct {
    Toolchain toolchain;
    Program program;
    Outline outline;
    Recorder recorder;
    Example example;
    RecordedRun run;
    DebugInfo info;
} Recorded;

/* A real run, made once. Its log and its recording are left as `log` and `recording`, for scripts/fuzz to start from.
 */
static Recorded *recorded(void)
{
    static Recorded made;
    if (made.toolchain.scratch)
        return &made;
    SCOPED Buffer text = {0}, log = scratch_path("log"), recording = scratch_path("recording");
    Error error = {.lang = LANG_EN};
    made.toolchain = toolchain_open(getenv("QIPAN_SCRATCH"), NULL);
    assert(require_tool(&made.toolchain, LANGUAGE_CPP, &error) && read_file("tests/fuzz/traced.cpp", MEGABYTE, &text));
    program_from_source(&made.program, &made.toolchain, (RunSettings){1, 256 * (size_t)MEGABYTE, .jobs = 1},
                        source_from("a.cpp", &text));
    made.outline = outline_read(&made.program.source.text, LANGUAGE_CPP);
    put(&made.example.input, "2 7\n");
    put(&made.example.answer, "1\n");
    assert(recorder_build(&made.recorder, &made.program, &made.outline));
    made.run = record_run(&made.recorder, &made.example, (LogHeader){.head = 100, .resume = UINT64_MAX});
    assert(debug_info_read(&made.info, open(made.recorder.copy.builds[BUILD_ORDINARY].arguments[0], O_RDONLY),
                           file_name_of(made.recorder.copy.source.path)));
    json_auto_t *replayed =
        replay_log(span_of(&made.run.log), &made.recorder.sites, &made.info, span_of(&made.run.output));
    assert(json_array_size(json_object_get(replayed, "cells")) > 10);
    assert(write_buffer(&made.run.log, log.data) && json_dump_file(replayed, recording.data, JSON_COMPACT) == 0);
    return &made;
}

void fuzz_log(const Buffer *bytes)
{
    Recorded *run = recorded();
    json_decref(replay_log(span_of(bytes), &run->recorder.sites, &run->info, span_of(&run->run.output)));
}

void fuzz_recording(const Buffer *bytes)
{
    Recorded *run = recorded();
    Failure failure = {.trial = {&run->example, .verdict = VERDICT_WA, .got = buffer_borrow(&run->run.output)}};
    Finding finding = {
        &failure, .trace = {read_recording(span_of(bytes)), buffer_borrow(&run->run.output), .notes = json_array()}};
    Findings findings = {.count = 1};
    SCOPED Buffer out = {0};
    if (finding.trace.recording) {
        add_origin_clue(&(ClueContext){&run->program, .outline = run->outline}, &finding);
        json_auto_t *report =
            json_pack("{ss s{so}}", "source", run->program.source.text.data, "own_case", "trace",
                      describe_trace(&finding.trace, &run->example, &failure.trial, &run->program.settings));
        put_trace_text(report, &(Audience){.lang = LANG_EN}, &out);
    }
    findings.at[0] = finding;
    findings_free(&findings);
}
