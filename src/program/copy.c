/* Building a source that qipan has made from a learner's. */
#include <stdio.h>

#include "program/program.h"
#include "source/rewrite.h"

/* In seconds, and doubled, as the other core waits. It is not measured, so that what is tried does not depend on the
 * cache. */
static double cost_of_build(const Source *source, CopyKind kind)
{
    static const double seconds[LANGUAGES] = {[LANGUAGE_C] = 0.4, [LANGUAGE_CPP] = 1.8, [LANGUAGE_PYTHON] = 0.1};
    const double bytes_of_a_build = 60000;
    return seconds[source->language] *
           ((kind == COPY_TO_CHECK ? 1.5 : 1) + (double)source->text.length / bytes_of_a_build);
}

static void build_profiled(Program *copy, RunSettings limits)
{
    char seconds[40], megabytes[40];
    bool is_python = copy->source.language == LANGUAGE_PYTHON;
    snprintf(seconds, sizeof seconds, "%s%g", is_python ? "" : "-DSECONDS=", limits.seconds);
    snprintf(megabytes, sizeof megabytes, "%s%zu", is_python ? "" : "-DMEGABYTES=", limits.memory / MEGABYTE);
    SCOPED Buffer stub = unpack_stub(copy->folder.data, is_python ? "profiler.py" : "profiler.c");
    /* The profiler stops the run at the real limits, and needs room to do so. */
    copy->settings.seconds = 2 * limits.seconds + 1;
    copy->settings.memory = 2 * limits.memory + (size_t)256 * MEGABYTE;
    if (is_python) {
        const char *python = copy->toolchain->tools[LANGUAGE_PYTHON].command.data;
        copy->builds[BUILD_ORDINARY].tried = copy->builds[BUILD_QUICK].tried = copy->compiled = true;
        set_arguments(copy, BUILD_ORDINARY,
                      (const char *const[]){python, "-B", stub.data, copy->source.path, seconds, megabytes, NULL});
    } else {
        copy->link_words =
            (const char *const[]){"-O2", "-D_GNU_SOURCE", seconds, megabytes, "-x", "c", stub.data, "-x", "none", NULL};
        copy->compiled = build_on_demand(&copy->subject, BUILD_QUICK);
        copy->link_words = NULL;
    }
}

bool program_from_text(Program *copy, const Program *original, const Buffer *text, CopyKind kind)
{
    /* -Og still fits the precompiled header, which -O0 would not. */
    static const char *const switched_words[] = {"-w", "-fmax-errors=0", "-Wno-narrowing", "-Og", NULL};
    /* So that a variable that is not set spoils every run alike, and setting it shows as a gain. */
    static const char *const filled_words[] = {"-w",  "-fmax-errors=0",  "-Wno-narrowing",
                                               "-Og", FILL_WITH_PATTERN, NULL};
    static const char *const sanitized_words[] = {"-w", "-fmax-errors=0", "-Wno-narrowing", NULL};
    program_start(copy, original->toolchain, original->settings, original->folder.data);
    copy->original = original;
    copy->subject.seconds_left = original->subject.seconds_left;
    copy->kind = original->kind;
    put(&copy->home, copy->folder.data);
    copy->newer_standard = original->newer_standard;
    copy->own_path = path_in(copy->folder.data, original->source.language == LANGUAGE_PYTHON ? "program.py" : "source");
    copy->source = (Source){.path = copy->own_path.data, .language = original->source.language};
    put_bytes(&copy->source.text, text->data, text->length);
    if (!write_file(copy->source.path, buffer_text(text), text->length))
        system_failed(copy->source.path);

    if (time_left(&copy->subject) <= 0)
        return false;
    charge(&copy->subject, cost_of_build(&copy->source, kind));
    if (kind == COPY_RECORDED) {
        copy->settings.seconds = MAX(3 * original->settings.seconds, 4.0);
        copy->settings.memory = 3 * original->settings.memory + (size_t)256 * MEGABYTE;
        return true;
    }
    if (kind == COPY_PROFILED) {
        build_profiled(copy, original->settings);
    } else if (copy->source.language == LANGUAGE_PYTHON) {
        build_python(copy);
    } else if (kind == COPY_TO_CHECK) {
        start_sanitized_build(copy);
        copy->compiled = build_on_demand(&copy->subject, BUILD_QUICK);
    } else {
        copy->compile_words =
            kind == COPY_SWITCHED
                ? (original->toolchain->tools[copy->source.language].fills_variables ? filled_words : switched_words)
            : kind == COPY_SWITCHED_SANITIZED ? sanitized_words
                                              : NULL;
        Build build = kind == COPY_SWITCHED_SANITIZED ? BUILD_SANITIZED : BUILD_QUICK;
        copy->builds[build].tried = true;
        copy->compiled = build_from_scratch(copy, build) && copy->builds[build].arguments;
    }
    return copy->compiled;
}

bool run_precisely(const Program *program, const Example *const *examples, size_t count, Buffer *outputs)
{
    SCOPED Buffer text = {0};
    Program copy;
    if (!program->source.path || !put_precise_source(&program->source.text, program->source.language, &text))
        return false;
    bool is_built = program_from_text(&copy, program, &text, COPY_TO_TRY);
    for (size_t i = 0; is_built && i < count; i++) {
        Trial trial = run_once(&copy.subject, examples[i], (RunMode){.build = BUILD_QUICK, .answers = true});
        put(&outputs[i], buffer_text(&trial.got));
        trial_clear(&trial);
    }
    program_free(&copy);
    return is_built;
}
