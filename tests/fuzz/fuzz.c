/* One libFuzzer harness for every problem. QIPAN_FUZZ names the problem, or is "fen".
 *
 * It sends the bytes through the strict reader of each edition and through the lenient one, then on through solve and
 * explain. Beside "no crash", it holds that fast equals slow and that writing then reading changes nothing. */
#undef NDEBUG
#include <assert.h>
#include <string.h>

#include "base/memory.h"
#include "kit/answer.h"
#include "kit/example.h"
#include "scene/render.h"

void out_of_memory(void)
{
    abort();
}

static void check_case(const Problem *problem, const Case *c, const char *answer, bool slow_can_cope, size_t variety)
{
    Buffer out = {0};
    if (slow_can_cope) {
        problem->reference(c, &out);
        assert(strncmp(buffer_text(&out), answer, out.length) == 0);
    }
    Scene scene = {.lang = (Lang)(variety & 1), .film = variety & 2};
    draw_case(problem, c, problem->modulus, answer, &scene);
    if (scene.film)
        render_svg_frame(&scene, variety % scene.count, &out);
    else if (variety & 4)
        render_svg(&scene, &out);
    else
        render_text(&scene, (TextStyle){.brief = variety & 8}, &out);
    scene_free(&scene);
    buffer_free(&out);
}

static void read_as_judge(Task task, const char *text, size_t length)
{
    Case c;
    Example again;
    if (!read_strictly(task, text, length, &c))
        return;
    assert(example_make(task, &c, &again) && again.input.length == length &&
           memcmp(again.input.data, text, length) == 0);
    example_free(&again);
    case_free(&c);
}

/* Boards are kept small enough for many runs a second; `make test` tries the solver's own limits. */
static void read_as_person(Task task, bool fen, const char *text, size_t length)
{
    enum { SLOW_SIDE = 30, LONGEST_SIDE = 400 };
    Problem problem = *task.problem;
    if (!problem.stream) {
        problem.solver.rows =
            (Range){MIN(problem.solver.rows.low, LONGEST_SIDE), MIN(problem.solver.rows.high, LONGEST_SIDE)};
        problem.solver.columns =
            (Range){MIN(problem.solver.columns.low, LONGEST_SIDE), MIN(problem.solver.columns.high, LONGEST_SIDE)};
    }
    const Question question = {{&problem, task.edition}, problem.modulus, fen, true};
    const Limits limits = solver_limits(question.task);
    Reader reader = {.cursor = cursor_on_text(text, length), .lang = (Lang)(length & 1)};
    Answer answer = {0}, again = {0};
    if (answer_question(&question, &reader, &answer) == QIPAN_OK) {
        const Case *c = &answer.first;
        bool whole = c->omitted == 0 && (!problem.stream || MAX(c->rows, c->columns) <= AXIS_MAX);
        check_case(&problem, c, answer.text.data,
                   whole && (MAX(c->rows, c->columns) <= SLOW_SIDE || limits.rows.low > SLOW_SIDE), length);
        Buffer written = {0};
        if (whole) {
            problem.write(c, &limits, &written);
            Reader second = {.cursor = cursor_on_text(written.data, written.length), .strict = true};
            assert(answer_question(&(Question){question.task, problem.modulus, false, true}, &second, &again) ==
                   QIPAN_OK);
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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *target = getenv("QIPAN_FUZZ");
    assert(target);
    bool fen = strcmp(target, "fen") == 0;
    const Problem *problem = task_named(fen ? "horse" : target).problem;
    for (const Edition *edition = problem->editions; edition->name; edition++) {
        read_as_judge((Task){problem, edition}, (const char *)data, size);
        if (edition == problem->editions || edition->limits.square)
            read_as_person((Task){problem, edition}, fen, (const char *)data, size);
    }
    return 0;
}
