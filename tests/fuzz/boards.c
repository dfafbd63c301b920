/* The bytes go through the strict reader of each edition and through the lenient one, then on through solve and
 * explain. Fast must equal slow, and writing then reading must change nothing. */
#include <qipan/xiangqi.h>

#include "boards/answer.h"
#include "boards/scene/render.h"
#include "fuzz.h"
#include "horse/horse.h"
#include "problem/example.h"

static void check_case(const Problem *problem, const Case *c, const char *answer, bool slow_can_cope, size_t variety)
{
    Buffer out = {0};
    if (slow_can_cope) {
        board_of(problem)->reference(c, &out);
        assert(strncmp(buffer_text(&out), answer, out.length) == 0);
    }
    Scene scene = {.lang = (Lang)(variety & 1), .film = variety & 2};
    draw_case(problem, c, board_of(problem)->modulus, answer, &scene);
    if (scene.film)
        render_svg_frame(&scene, &scene.frames[variety % scene.count], &out);
    else if (variety & 4)
        render_svg(&scene, &out);
    else
        render_text(&scene, (TextStyle){.brief = variety & 8}, &out);
    scene_free(&scene);
    buffer_free(&out);
}

static void read_as_judge(Task task, const char *text, size_t length)
{
    Buffer copy = {0};
    Example example, again;
    put_bytes(&copy, text, length);
    if (!example_make(task, &copy, &example))
        return;
    assert(example_from_case(task, case_of(&example), &again) &&
           span_equal(span_of(&again.input), span_of(&example.input)));
    example_free(&again);
    example_free(&example);
}

/* Boards are kept small enough for many runs a second; `make test` tries the solver's own limits. */
static void write_fen(const Case *c, Buffer *out)
{
    qipan_position position;
    char text[QIPAN_FEN_SIZE];
    horse_position(c, &position);
    assert(qipan_fen_write(&position, text) == QIPAN_OK);
    put(out, text);
}

static void read_as_person(Task task, bool fen, const char *text, size_t length)
{
    enum { SLOW_SIDE = 30, LONGEST_SIDE = 400 };
    const Problem *problem = task.problem;
    const BoardProblem *board = board_of(problem);
    const Question question = {task, board->modulus, fen, true};
    const Bounds limits = bounds_of(board, task.edition->solver);
    Reader ahead = {.cursor = cursor_on_text(text, length)};
    Case first = {0};
    if (!board->stream && !fen)
        read_case(board, task.edition->solver, &ahead, &first);
    bool too_large = MAX(first.rows, first.columns) > MAX(LONGEST_SIDE, limits.rows.low);
    case_free(&first);
    reader_free(&ahead);
    if (too_large)
        return;
    Reader reader = {.cursor = cursor_on_text(text, length), .lang = (Lang)(length & 1)};
    Answer answer = {0}, again = {0};
    if (answer_question(&question, &reader, &answer) == QIPAN_OK) {
        const Case *c = &answer.first;
        bool whole = c->omitted == 0 && (!board->stream || MAX(c->rows, c->columns) <= AXIS_MAX);
        check_case(problem, c, answer.text.data,
                   whole && (MAX(c->rows, c->columns) <= SLOW_SIDE || limits.rows.low > SLOW_SIDE), length);
        Buffer written = {0};
        if (whole) {
            if (fen)
                write_fen(c, &written);
            else
                write_case(board, task.edition->solver, c, &written);
            Reader second = {.cursor = cursor_on_text(written.data, written.length), .strict = !fen};
            assert(answer_question(&question, &second, &again) == QIPAN_OK);
            assert(strcmp(again.text.data, answer.text.data) == 0);
        }
        buffer_free(&written);
    } else {
        assert(reader.message.length > 0 && reader.place.line >= 1 && reader.place.column >= 1);
    }
    answer_free(&answer);
    answer_free(&again);
    reader_free(&reader);
}

static void read_board(const Problem *problem, bool fen, Span text)
{
    for (const Edition *edition = problem->editions; edition->name; edition++) {
        read_as_judge((Task){problem, edition}, text.at, span_length(text));
        if (edition == problem->editions || bounds_of(board_of(problem), edition->format).square)
            read_as_person((Task){problem, edition}, fen, text.at, span_length(text));
    }
}

/* The first line names the problem. */
void fuzz_boards(const Buffer *bytes)
{
    Span rest = span_of(bytes), name = take_line(&rest);
    for (size_t i = 0; board_listed(i); i++)
        if (span_is(name, board_listed(i)->id))
            read_board(board_listed(i), false, rest);
}

void fuzz_fen(const Buffer *bytes)
{
    read_board(task_named("horse").problem, true, span_of(bytes));
}
