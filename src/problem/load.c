/* From a folder's files to a problem. docs/own-problems.md says what a folder may hold. */
#include <inttypes.h>
#include <strings.h>

#include "base/memory.h"
#include "format/inputs.h"
#include "problem/example.h"
#include "problem/loader.h"

const char *keep(Problem *problem, Span text)
{
    return memcpy(arena_allocate(&problem->arena, span_length(text) + 1), text.at, span_length(text));
}

const char *keep_buffer(Problem *problem, Buffer *text)
{
    const char *kept = keep(problem, span_of(text));
    buffer_free(text);
    return kept;
}

static Format *parse_description(Loader *loader, const Buffer *text, size_t subtask)
{
    const Problem *problem = loader->problem;
    Reader errors = {.lang = loader->lang};
    Format *format = format_parse(buffer_text(text), text->length, subtask, &errors);
#ifndef __wasm__ /* The page has only board problems, and is smaller without what a plain folder needs. */
    if (format && format->line_count > 0 && !problem->folder.is_built_in && problem->solution &&
        !format->settings.is_draft)
        refuse_if_infeasible(format, !problem->generator, &errors);
#endif
    if (format && format->line_count == 0 && format->subtask_count > 0)
        REFUSE_AT(&errors, ((Place){1, 1}), "有子任务时，必须有“输入格式”", "subtasks need an input section");
    if (errors.failed && loader->refusal->length == 0) {
        putf(loader->refusal, "%s/problem.txt:%" PRId64 ":%" PRId64 ": ", problem->folder.path, errors.place.line,
             errors.place.column);
        if (subtask > 0)
            putf(loader->refusal, TR(loader->lang, "子任务 %zu：", "in subtask %zu, "), subtask);
        put(loader->refusal, errors.message.data);
    }
    reader_free(&errors);
    return format;
}

void load_edition(Loader *loader, Edition *edition, const char *name, const Buffer *text)
{
    Format *format = parse_description(loader, text, 0);
    if (!format)
        return;
    *edition =
        (Edition){.name = name, .aliases = format->settings.aliases, .settings = format->settings, .parsed = format};
    edition->format = edition->solver = format->line_count > 0 ? format : NULL;
    for (size_t i = 0; i < format->subtask_count && loader->refusal->length == 0; i++)
        edition->subtasks[i] = parse_description(loader, text, i + 1);
}

/* The lines of a block that start with "//zh " or "//en ", as a Markdown list. */
static const char *limits_in_words(Problem *problem, const Buffer *block, const char *mark)
{
    Buffer words = {0};
    for (Span rest = span_of(block); rest.at < rest.end;) {
        Span line = take_line(&rest);
        if (starts_with(line.at, mark))
            putf(&words, "- %.*s\n", (int)(span_length(line) - strlen(mark)), line.at + strlen(mark));
    }
    return keep_buffer(problem, &words);
}

static void load_block(Loader *loader, Span heading, const Buffer *text)
{
    Problem *problem = loader->problem;
    bool is_edition = span_is(take_word(&heading), "edition");
    Span name = take_word(&heading);
    Edition *edition = problem->editions;
    if (is_edition) {
        while (edition->name)
            edition++;
        load_edition(loader, edition, keep(problem, name), text);
        edition->widest = span_is(take_word(&heading), "widest");
        edition->limits = (Text){limits_in_words(problem, text, "//zh "), limits_in_words(problem, text, "//en ")};
        return;
    }
    Format *solver = parse_description(loader, text, 0);
    for (; edition->name; edition++)
        if (span_length(name) == 0 || span_is(name, edition->name))
            edition->solver = solver;
}

/* A built-in problem.txt has a shared part, and then blocks that each complete it: "edition NAME", with "widest" after
 * it for that edition, and "solver", with an edition's name if it is not for all. */
static void load_editions(Loader *loader, const Buffer *description)
{
    SCOPED Buffer text = {0};
    Span heading = {NULL, NULL};
    size_t shared = 0;
    for (Span rest = span_of(description);;) {
        bool ended = rest.at == rest.end;
        Span line = take_line(&rest);
        if (!ended && !starts_with(line.at, "edition ") && !starts_with(line.at, "solver")) {
            putf(&text, "%.*s\n", (int)span_length(line), line.at);
            continue;
        }
        if (heading.at)
            load_block(loader, heading, &text);
        else
            shared = text.length;
        if (ended)
            break;
        buffer_cut(&text, shared);
        heading = line;
    }
}

/* Null if there is none. `stems` is a list such as "std solution". */
static const File *find_program(Loader *loader, const char *stems)
{
    const Folder *folder = &loader->problem->folder;
    const File *found = NULL;
    for (const File *file = folder->files; file < folder->files + folder->count; file++) {
        for (Span rest = span_of_text(stems); rest.at < rest.end && has_ending(file->name, SOURCE_ENDINGS);) {
            Span stem = take_word(&rest);
            if (strrchr(file->name, '.') != file->name + span_length(stem) ||
                strncasecmp(file->name, stem.at, span_length(stem)) != 0)
                continue;
            if (found)
                REFUSE_FOLDER(loader, "%s 和 %s 不知该用哪个，请只留一个", "both %s and %s are here; keep only one",
                              found->name, file->name);
            found = file;
        }
    }
    return found;
}

/* Judges want letters and one number in a test's name, so only the digits after the last letter are kept. */
static void put_stem(const char *name, Buffer *stem)
{
    enum { MOST_LETTERS = 20, LONGEST_NUMBER = 5 };
    const char *digits = "";
    for (const char *at = name; at && *at && *at != ',' && stem->length < MOST_LETTERS; at++) {
        if ((unsigned char)*at < 0x80 && isalpha((unsigned char)*at)) {
            put_repeated(stem, (char)tolower(*at), 1);
            digits = at + 1;
        }
    }
    put_bytes(stem, digits, MIN(strspn(digits, "0123456789"), LONGEST_NUMBER));
}

static const char *stem_of(Problem *problem)
{
    const char *const names[] = {problem->editions->settings.file, problem->id, problem->editions->aliases, "test"};
    Buffer stem = {0};
    for (size_t i = 0; stem.length < 2; i++) {
        buffer_cut(&stem, 0);
        put_stem(names[i], &stem);
    }
    return keep_buffer(problem, &stem);
}

static const char *heading_of(Problem *problem, const char *statement)
{
    Span text = span_of(&folder_file(&problem->folder, statement)->contents);
    text.at += strlen("# ");
    return keep(problem, take_line(&text));
}

static void load_built_in(Loader *loader, const Buffer *description)
{
    Problem *problem = loader->problem;
    load_editions(loader, description);
    problem->title = (Text){heading_of(problem, "statement.zh.md"), heading_of(problem, "statement.en.md")};
    problem->comparison.mode = problem->native->takes_padding ? COMPARE_PADDED_LINES : COMPARE_LINES;
    problem->groups = problem->native->groups;
    problem->mistakes = problem->native->mistakes;
    if (loader->refusal->length == 0)
        problem->native->install(problem);
}

/* A batch goes on without the problem, but must still know its files by name. */
static void stand_in(Problem *problem)
{
    static const Mistake no_mistakes[1];
    Edition *edition = problem->editions;
    edition->name = "default";
    edition->settings.seconds = 1;
    edition->settings.megabytes = 256;
    problem->title = problem->title.en ? problem->title : (Text){problem->id, problem->id};
    problem->mistakes = no_mistakes;
}

Problem *problem_load(Folder folder, const Native *native, Lang lang, Buffer *refusal)
{
    Problem *problem = allocate(1, sizeof *problem);
    *problem = (Problem){.id = folder.name, .folder = folder, .native = native};
    Loader loader = {problem, lang, refusal};
    problem->solution = find_program(&loader, "std solution");
    problem->generator = find_program(&loader, "gen");
    problem->checker = find_program(&loader, "checker");
    find_tests(&loader);
    const File *description = folder_file(&folder, "problem.txt");
    if (native)
        load_built_in(&loader, &description->contents);
#ifndef __wasm__
    else
        load_plain(&loader, description ? &description->contents : &(Buffer){0});
#endif
    if (refusal->length > 0)
        stand_in(problem);
    problem->stem = stem_of(problem);
    return problem;
}

void problem_free(Problem *problem)
{
    for (size_t i = 0; i < problem->test_count; i++) {
        if (problem->tests[i].example)
            example_free(problem->tests[i].example);
        free(problem->tests[i].example);
    }
    Edition *edition = problem->draft.format ? &problem->draft : problem->editions;
    format_free(edition->parsed);
    for (size_t i = 0; i < MOST_SUBTASKS; i++)
        format_free(edition->subtasks[i]);
    folder_free(&problem->folder);
    arena_free(&problem->arena);
    free(problem);
}
