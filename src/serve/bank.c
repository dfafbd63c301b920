/* The coach's problems: finding, importing and mending them. The slow parts are qipan's own commands. */
#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/staging.h"
#include "problem/disk.h"
#include "serve/request.h"
#include "text/encoding.h"

enum { MOST_ADDED_TESTS = 100 };

#define EDITABLE_FILES "problem.txt statement.md statement.zh.md statement.en.md points.txt"

/* Folders may have been added or removed by other means, so the bank is read again. */
void show_problems(Request *request)
{
    list_problems(request->store);
    json_auto_t *rows = db_rows(
        request->db,
        "SELECT id, id AS problem, about, built_in, path, id IN (SELECT problem FROM items WHERE assignment = ? AND is_shown) AS is_practice "
        "FROM problems WHERE coalesce(built_in, path) IS NOT NULL ORDER BY built_in IS NOT NULL, id",
        "i", PRACTICE);
    json_t *listed = json_array(), *row;
    FOR_EACH_JSON (row, rows) {
        SCOPED Buffer path = problem_path(request->store, row);
        json_t *about = json_object_get(row, "about");
        json_object_update_new(about,
                               json_pack("{si sb si}", "id", number_at(row, "id"), "is_built_in",
                                         has_key(row, "built_in"), "is_practice", number_at(row, "is_practice")));
        if (path.length == 0 || access(path.data, F_OK) == 0)
            json_array_append(listed, about);
    }
    reply_json(request, listed);
}

/* Empty after a refusal. */
static Buffer require_folder(Request *request, int problem)
{
    json_auto_t *row = db_row(request->db, "SELECT id AS problem, path FROM problems WHERE id = ?", "i", problem);
    Buffer path = problem_path(request->store, row);
    if (path.length == 0)
        DENY(request, BAD_REQUEST, "只有你自己题库里的题才能修改。", "Only a problem of your own bank can be changed.");
    return path;
}

static Buffer added_file(const char *folder, int number, const char *ending)
{
    Buffer path = {0};
    putf(&path, "%s/data/added%d.%s", folder, number, ending);
    return path;
}

/* The tests that were added here, each with the start of its input and of its answer. */
static json_t *added_tests(const char *folder)
{
    enum { SHOWN = 60 };
    json_t *tests = json_array();
    for (int number = 1; number <= MOST_ADDED_TESTS; number++) {
        SCOPED Buffer input_path = added_file(folder, number, "in"), answer_path = added_file(folder, number, "out");
        SCOPED Buffer input = {0}, answer = {0};
        if (read_file(input_path.data, SHOWN, &input) && read_file(answer_path.data, SHOWN, &answer))
            json_array_append_new(tests, json_pack("{si so so}", "number", number, "input", foreign_json(&input, false),
                                                   "answer", foreign_json(&answer, false)));
    }
    return tests;
}

void show_problem(Request *request)
{
    SCOPED Buffer folder = require_folder(request, number_argument(request, "problem"));
    if (folder.length == 0)
        return;
    json_t *files = json_object();
    for (Span rest = span_of_text(EDITABLE_FILES); rest.at < rest.end;) {
        SCOPED Buffer path = path_in(folder.data, "");
        SCOPED Buffer text = {0};
        Span name = take_word(&rest);
        put_bytes(&path, name.at, span_length(name));
        /* A file in another encoding could not be saved back as it was. */
        if (read_file(path.data, LARGEST_FILE, &text) && is_utf8(span_of(&text)))
            json_object_set_new(files, file_name_of(path.data), json_stringn(buffer_text(&text), text.length));
    }
    json_t *row =
        db_row(request->db, "SELECT about FROM problems WHERE id = ?", "i", number_argument(request, "problem"));
    json_object_update_new(row, json_pack("{so so}", "files", files, "added", added_tests(folder.data)));
    reply_json(request, row);
}

static Buffer command_output(Request *request, const char *name)
{
    SCOPED Buffer path = request_path(request, name);
    Buffer text = {0};
    read_file(path.data, LARGEST_FILE, &text);
    return text;
}

static void reply_imported(Request *request)
{
    SCOPED Buffer out = command_output(request, "out");
    SCOPED Buffer errors = command_output(request, "errors");
    json_t *account = json_loads(buffer_text(&out), 0, NULL);
    if (account)
        reply_json(request, account);
    else
        refuse(request, BAD_REQUEST, "%s", buffer_text(&errors));
}

/* The file gets its own name back, as that may be all that says what it is. */
void import_export(Request *request)
{
    SCOPED Buffer name = plain_file_name(text_argument(request, "name"));
    SCOPED Buffer upload = request_path(request, "upload");
    SCOPED Buffer path = request_path(request, "export");
    SCOPED Buffer bank = bank_of(request->store);
    const char *encoding = text_argument(request, "encoding");
    mkdir(path.data, 0700);
    putf(&path, "/%s", name.length > 0 ? name.data : "export.zip");
    if (request->upload_error || rename(upload.data, path.data) != 0)
        refuse_unsaved(request,
                       system_error_text(request->upload_error ? request->upload_error : errno, request->lang));
    else
        start_command(request,
                      (const char *const[]){"import", path.data, "--out", bank.data, "--json",
                                            *encoding ? "--encoding" : NULL, encoding, NULL},
                      reply_imported);
}

static void reply_said(Request *request)
{
    SCOPED Buffer out = command_output(request, "out");
    SCOPED Buffer errors = command_output(request, "errors");
    reply_json(request, json_pack("{so so sb}", "text", foreign_json(&out, false), "errors",
                                  foreign_json(&errors, false), "is_sound", request->errand_status == 0));
}

/* The argument as qipan's commands take it. Empty after a refusal. */
static Buffer require_problem_word(Request *request)
{
    json_auto_t *row = db_row(request->db, "SELECT id AS problem, built_in, path FROM problems WHERE id = ?", "i",
                              number_argument(request, "problem"));
    SCOPED Buffer path = problem_path(request->store, row);
    char *whole = realpath(buffer_text(&path), NULL);
    Buffer word = {0};
    put(&word, whole ? whole : text_at(row, "built_in"));
    free(whole);
    if (word.length == 0)
        refuse_unknown(request);
    return word;
}

void verify_problem(Request *request)
{
    SCOPED Buffer problem = require_problem_word(request);
    if (problem.length > 0)
        start_command(request, (const char *const[]){"verify", problem.data, NULL}, reply_said);
}

void read_problem(Request *request)
{
    SCOPED Buffer problem = require_problem_word(request);
    const char *edition = text_argument(request, "edition");
    if (problem.length > 0)
        start_command(request,
                      (const char *const[]){"show", problem.data, *edition ? "--edition" : NULL, edition, NULL},
                      reply_said);
}

/* For a test that is about to be added. */
void solve_input(Request *request)
{
    SCOPED Buffer problem = require_problem_word(request), path = request_path(request, "input");
    if (problem.length > 0 && require_text(request, "input", 0, LARGEST_FILE) &&
        write_buffer(&(Buffer){(char *)text_argument(request, "input"), strlen(text_argument(request, "input")), 0},
                     path.data))
        start_command(request, (const char *const[]){"solve", problem.data, path.data, NULL}, reply_said);
    else if (!request->response)
        refuse_unsaved(request, system_error_text(errno, request->lang));
}

/* It is still the same problem, whatever has changed. Returns false after a refusal if it no longer opens. */
static bool note_edit(Request *request, int problem, const char *folder)
{
    Error fault = {.lang = request->lang};
    Problem *skimmed = problem_skimmed(folder, &fault);
    json_auto_t *about = problem_about(skimmed, &fault);
    json_auto_t *items = db_rows(request->db, "SELECT id FROM items WHERE problem = ? AND is_shown", "i", problem);
    const json_t *item;
    db_run(request->db, "UPDATE problems SET about = ?, record = NULL WHERE id = ?", "ji", about, problem);
    FOR_EACH_JSON (item, items)
        prepare_item(request->server, number_at(item, "id"), true);
    if (fault.is_set)
        refuse(request, BAD_REQUEST, "%s", fault.text.data);
    else
        reply_done(request);
    problem_free(skimmed);
    error_clear(&fault);
    return request->status == MHD_HTTP_OK;
}

static bool save_or_refuse(Request *request, const char *path, const Buffer *bytes)
{
    if (!save_whole(path, bytes, true))
        refuse_unsaved(request, system_error_text(errno, request->lang));
    return !request->response;
}

/* A text with a fault is not kept, as pupils may be at work on the problem. */
void save_problem_file(Request *request)
{
    int problem = number_argument(request, "problem");
    SCOPED Buffer folder = require_folder(request, problem);
    SCOPED Buffer path = path_in(buffer_text(&folder), text_argument(request, "name"));
    SCOPED Buffer before = {0}, text = {0};
    if (folder.length == 0 || !require_text(request, "text", 1, LARGEST_FILE))
        return;
    if (!is_one_of(span_of_text(text_argument(request, "name")), EDITABLE_FILES)) {
        refuse_unknown(request);
        return;
    }
    bool was_there = read_file(path.data, SIZE_MAX, &before);
    put_tidied(span_of(field_of(request, "text")), &text);
    if (!save_or_refuse(request, path.data, &text) || note_edit(request, problem, folder.data))
        return;
    if (was_there)
        save_whole(path.data, &before, true);
    else
        unlink(path.data);
}

/* Where points.txt gives the points, the new test gets as many as its last line has, so that it counts. */
static bool add_points(Request *request, const char *folder, const char *input)
{
    SCOPED Buffer path = path_in(folder, "points.txt");
    SCOPED Buffer stored = {0}, text = {0};
    long points = 0;
    if (!read_file(path.data, SIZE_MAX, &stored))
        return true;
    put_tidied(span_of(&stored), &text);
    for (Span rest = span_of(&text); rest.at < rest.end;) {
        Span line = take_line(&rest);
        points = span_length(line) > 0 && strtol(line.at, NULL, 10) > 0 ? strtol(line.at, NULL, 10) : points;
    }
    putf(&text, "%ld %s\n", MAX(points, 1L), input + strlen(folder) + 1);
    return save_or_refuse(request, path.data, &text);
}

void add_problem_test(Request *request)
{
    int problem = number_argument(request, "problem"), number = 0;
    SCOPED Buffer folder = require_folder(request, problem);
    SCOPED Buffer input = {0}, answer = {0}, input_path = {0};
    if (folder.length == 0 || !require_text(request, "input", 0, LARGEST_FILE) ||
        !require_text(request, "answer", 1, LARGEST_FILE))
        return;
    SCOPED Buffer data = path_in(folder.data, "data");
    mkdir(data.data, 0777);
    do {
        buffer_free(&input_path);
        input_path = added_file(folder.data, ++number, "in");
    } while (access(input_path.data, F_OK) == 0);
    SCOPED Buffer answer_path = added_file(folder.data, number, "out");
    put_tidied(span_of_text(text_argument(request, "input")), &input);
    put_tidied(span_of_text(text_argument(request, "answer")), &answer);
    if (number > MOST_ADDED_TESTS)
        DENY(request, BAD_REQUEST, "在这里最多能加 %d 个测试点。", "Up to %d tests can be added here.",
             MOST_ADDED_TESTS);
    else if (save_or_refuse(request, answer_path.data, &answer) && save_or_refuse(request, input_path.data, &input) &&
             add_points(request, folder.data, input_path.data))
        note_edit(request, problem, folder.data);
}

/* A line that the coach has since given more tests is left, and the problem then tells of it. */
static bool remove_points(Request *request, const char *folder, const char *input)
{
    SCOPED Buffer path = path_in(folder, "points.txt");
    SCOPED Buffer stored = {0}, text = {0};
    if (!read_file(path.data, SIZE_MAX, &stored))
        return true;
    for (Span rest = span_of(&stored); rest.at < rest.end;) {
        Span line = take_line(&rest), words = line;
        take_word(&words);
        if (!span_is(take_word(&words), input + strlen(folder) + 1) || span_length(take_word(&words)) > 0)
            putf(&text, "%.*s\n", SPAN(line));
    }
    return save_or_refuse(request, path.data, &text);
}

void remove_problem_test(Request *request)
{
    int problem = number_argument(request, "problem"), number = number_argument(request, "number");
    SCOPED Buffer folder = require_folder(request, problem);
    SCOPED Buffer input = added_file(buffer_text(&folder), number, "in"),
                  answer = added_file(buffer_text(&folder), number, "out");
    if (folder.length == 0 || !remove_points(request, folder.data, input.data))
        return;
    unlink(input.data);
    unlink(answer.data);
    note_edit(request, problem, folder.data);
}

/* The right program that was there is kept under a hidden name. */
static void put_solution_aside(Request *request, const char *folder)
{
    Error fault = {.lang = request->lang};
    Problem *problem = problem_skimmed(folder, &fault);
    SCOPED Buffer aside = {0};
    if (problem->solution) {
        SCOPED Buffer path = path_in(folder, problem->solution->name);
        putf(&aside, "%s/.%lld.%s", folder, (long long)clock_time(), file_name_of(path.data));
        if (!move_to_free_name(path.data, aside.data))
            refuse_unsaved(request, system_error_text(errno, request->lang));
    }
    problem_free(problem);
    error_clear(&fault);
}

void adopt_program(Request *request)
{
    json_auto_t *attempt = db_row(
        request->db,
        "SELECT a.id, a.language, i.problem FROM attempts a JOIN items i ON i.id = a.item WHERE a.id = ? AND a.verdict = 'AC' AND NOT a.has_input",
        "i", number_argument(request, "attempt"));
    if (!attempt) {
        DENY(request, BAD_REQUEST, "只有通过了的程序才能当标准程序。",
             "Only an accepted program can be the right one.");
        return;
    }
    SCOPED Buffer folder = require_folder(request, number_at(attempt, "problem"));
    SCOPED Buffer source =
        db_bytes(request->db, "SELECT source FROM texts WHERE attempt = ?", "i", number_at(attempt, "id"));
    SCOPED Buffer path = path_in(buffer_text(&folder), "std.");
    put(&path, text_at(attempt, "language"));
    if (!request->response)
        put_solution_aside(request, folder.data);
    if (!request->response && save_or_refuse(request, path.data, &source))
        note_edit(request, number_at(attempt, "problem"), folder.data);
}
