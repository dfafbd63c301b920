/* What the script calls. It writes text where `request` says, calls a function, and reads the reply, which is JSON.
 * `load` keeps its board for the calls that follow. */
#include "web/page.h"

#include "base/memory.h"
#include "boards/answer.h"
#include "boards/scene/render.h"
#include "problem/statement.h"
#include "web/json.h"

#define EXPORT(name) __attribute__((export_name(#name))) name

static Buffer asked, reply;
static struct {
    Task task;
    Cases cases;
    size_t shown;
    Scene scene;
} board;

/* The script has the same list. The second keeps the lines that are drawn. */
typedef enum { FOR_FILM, FOR_EDITED_FILM, FOR_STILLS, FOR_QUESTION } Purpose;

void out_of_memory(void)
{
    __builtin_trap();
}

char *EXPORT(request)(size_t length)
{
    buffer_cut(&asked, 0);
    buffer_cut(&reply, 0);
    return buffer_extend(&asked, length);
}

const char *EXPORT(reply_start)(void)
{
    return buffer_text(&reply);
}

size_t EXPORT(reply_length)(void)
{
    return reply.length;
}

static void put_statement_parts(Task task, Lang lang)
{
    Statement statement = statement_of(task, lang);
    json_open(&reply, "statement", '[');
    for (Part part = 0; part < PARTS; part++) {
        json_open(&reply, NULL, '{');
        json_text(&reply, "heading", part_heading(part, lang));
        json_text(&reply, "text", buffer_text(&statement.parts[part]));
        json_close(&reply, '}');
    }
    json_close(&reply, ']');
    statement_free(&statement);
}

static void put_kinds(const Kind *kinds, Lang lang)
{
    json_open(&reply, "kinds", '[');
    for (const Kind *kind = kinds; kind && kind->name.en; kind++) {
        json_open(&reply, NULL, '{');
        json_text(&reply, "name", text_in(kind->name, lang));
        json_number(&reply, "z", kind->z);
        json_flag(&reply, "numbered", kind->numbered);
        json_close(&reply, '}');
    }
    json_close(&reply, ']');
}

static void put_problem(size_t index, Lang lang)
{
    const Problem *problem = board_listed(index);
    const BoardProblem *native = board_of(problem);
    Task task = {problem, problem->editions};
    const Bounds bounds = bounds_of(native, page_task(problem).edition->format);
    Example sample;
    example_sample(task, 0, &sample);
    json_open(&reply, NULL, '{');
    json_number(&reply, "index", (int64_t)index);
    json_text(&reply, "id", problem->id);
    json_text(&reply, "title", text_in(problem->title, lang));
    json_text(&reply, "summary", text_in(problem->native->summary, lang));
    json_text(&reply, "sample", sample.input.data);
    json_text(&reply, "task", text_in(native->exercise->task, lang));
    json_text(&reply, "method", text_in(native->exercise->method, lang));
    json_flag(&reply, "resizable", bounds.rows.low < bounds.rows.high);
    json_number(&reply, "latestTime", bounds.z.high);
    put_statement_parts(task, lang);
    put_kinds(native->kinds, lang);
    json_close(&reply, '}');
    example_free(&sample);
}

void EXPORT(describe)(Lang lang)
{
    json_open(&reply, NULL, '[');
    for (size_t index = 0; board_listed(index); index++)
        put_problem(index, lang);
    json_close(&reply, ']');
}

static Reader request_reader(Lang lang)
{
    return (Reader){.cursor = cursor_on_text(buffer_text(&asked), asked.length), .lang = lang};
}

/* It is only too large if the command line would get further. */
static void put_refusal(const Problem *problem, const Reader *reader)
{
    Reader wider = request_reader(LANG_EN);
    Cases cases = {0};
    json_open(&reply, NULL, '{');
    json_text(&reply, "status", "refused");
    json_number(&reply, "line", reader->place.line);
    json_number(&reply, "column", reader->place.column);
    json_text(&reply, "message", buffer_text(&reader->message));
    json_flag(&reply, "isOnlyTooLarge",
              read_cases(problem, problem->editions->solver, &wider, &cases) || wider.place.line > reader->place.line ||
                  (wider.place.line == reader->place.line && wider.place.column > reader->place.column));
    json_close(&reply, '}');
    cases_free(&cases);
    reader_free(&wider);
}

static void draw_shown_case(const char *answer, Lang lang, Purpose purpose)
{
    const Problem *problem = board.task.problem;
    const Board before = board.scene.board;
    scene_free(&board.scene);
    board.scene = (Scene){.lang = lang, .film = purpose != FOR_STILLS};
    board.scene.held = purpose == FOR_EDITED_FILM ? &before : NULL;
    draw_case(problem, &board.cases.at[board.shown], board_of(problem)->modulus, answer, &board.scene);
    board.scene.held = NULL;
    if (purpose == FOR_QUESTION)
        scene_hide_answer(&board.scene);
}

static void put_broken_limit(const Buffer *input, Lang lang)
{
    const Problem *problem = board.task.problem;
    Reader reader = {.cursor = cursor_on_text(input->data, input->length), .lang = lang};
    Cases cases = {0};
    read_cases(problem, problem->editions->format, &reader, &cases);
    json_text(&reply, "brokenLimit", buffer_text(&reader.message));
    cases_free(&cases);
    reader_free(&reader);
}

static void put_shown_case(void)
{
    const Case *c = &board.cases.at[board.shown];
    SCOPED Buffer text = {0};
    write_case(board_of(board.task.problem), board.task.edition->format, c, &text);
    json_text(&reply, "caseInput", buffer_text(&text));
    put_broken_limit(&text, board.scene.lang);
    json_number(&reply, "shown", (int64_t)board.shown);
}

void EXPORT(load)(size_t index, size_t shown, Lang lang, Purpose purpose)
{
    const Problem *problem = board_listed(index);
    Reader reader = request_reader(lang);
    Cases cases = {0};
    bool is_legal = read_cases(problem, page_task(problem).edition->format, &reader, &cases);
    if (!is_legal)
        put_refusal(problem, &reader);
    reader_free(&reader);
    cases_free(is_legal ? &board.cases : &cases);
    if (!is_legal)
        return;
    board.task = page_task(problem);
    board.cases = cases;
    board.shown = MIN(shown, cases.count - 1);

    json_open(&reply, NULL, '{');
    json_text(&reply, "status", "ok");
    json_open(&reply, "answers", '[');
    for (size_t i = 0; i < cases.count; i++) {
        SCOPED Buffer answer = {0};
        if (board_of(problem)->solve(&cases.at[i], board_of(problem)->modulus, &answer) != QIPAN_OK)
            out_of_memory();
        if (i == board.shown)
            draw_shown_case(answer.data, lang, purpose);
        buffer_cut(&answer, answer.length - 1);
        json_text(&reply, NULL, answer.data);
    }
    json_close(&reply, ']');
    const Scene *scene = &board.scene;
    put_shown_case();
    json_text(&reply, "shortAnswer", buffer_text(&scene->answer));
    json_text(&reply, "notes", buffer_text(&scene->notes));
    json_number(&reply, "frames", (int64_t)scene->count);
    json_number(&reply, "cover", (int64_t)scene->cover);
    json_flag(&reply, "thingsMove", scene->things_move);
    json_flag(&reply, "hasQueue", scene->legend[ROLE_QUEUED].en);
    put_legend(scene, purpose == FOR_QUESTION ? 1 : scene->count, &reply);
    json_close(&reply, '}');
}

void EXPORT(draw_frame)(size_t frame)
{
    put_picture(&board.scene, frame, &reply);
}

void EXPORT(draw_all)(void)
{
    SCOPED Buffer svg = {0};
    render_svg(&board.scene, &svg);
    json_text(&reply, NULL, svg.data);
}

void EXPORT(has_thing)(int32_t x, int32_t y)
{
    json_flag(&reply, NULL, case_find(&board.cases.at[board.shown], (Point){x, y}) >= 0);
}

/* The request is the input to change, which has loaded before. Only the case that is shown changes. */
void EXPORT(edit)(EditAction action, int32_t x, int32_t y, int32_t to_x, int32_t to_y, int32_t z)
{
    Task task = board.task;
    Reader reader = request_reader(board.scene.lang);
    Cases cases = {0};
    SCOPED Buffer text = {0}, refusal = {0};
    bool is_done =
        read_cases(task.problem, task.edition->format, &reader, &cases) &&
        apply_edit(task, &cases.at[board.shown], (Edit){action, {x, y}, {to_x, to_y}, z}, reader.lang, &refusal);
    for (size_t i = 0; is_done && i < cases.count; i++) {
        SCOPED Buffer one = {0};
        write_case(board_of(task.problem), task.edition->format, &cases.at[i], &one);
        put(&text, one.data);
    }
    json_open(&reply, NULL, '{');
    json_text(&reply, is_done ? "input" : "refusal", buffer_text(is_done ? &text : &refusal));
    json_close(&reply, '}');
    cases_free(&cases);
    reader_free(&reader);
}

void EXPORT(exercise)(size_t index, uint32_t seed)
{
    Example example;
    draw_exercise(board_listed(index), seed, &example);
    json_text(&reply, NULL, example.input.data);
    example_free(&example);
}

/* The request is a wrong answer to the loaded board. */
void EXPORT(hints)(void)
{
    put_hints(board.task.problem, &board.cases.at[board.shown], &asked, board.scene.lang, &reply);
}
