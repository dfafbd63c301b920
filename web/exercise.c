/* Boards to be solved by hand, and hints for those who get them wrong. */
#include <stdlib.h>

#include "problem/sampling.h"
#include "web/json.h"
#include "web/page.h"

enum { DRAWS = 120, MOST_DRAWS = 2000, MOST_ANSWERS = 12 };

static bool suits_a_pupil(Task task, const Example *example)
{
    enum { LONGEST_SIDE = 7, MOST_THINGS = 14, FARTHEST_STRIKE = 5 };
    const BoardProblem *board = board_of(task.problem);
    const Case *c = case_of(example);
    bool suits =
        c->count <= MOST_THINGS && example->answer.length <= 45 && labs(strtol(example->answer.data, NULL, 10)) <= 200;
    if (board->names.rows)
        return suits && MIN(c->rows, c->columns) >= 3 && MAX(c->rows, c->columns) <= LONGEST_SIDE;
    for (size_t i = 0; c->rows >= AXIS_MAX && i < c->count; i++)
        suits &= MAX(c->things[i].x, c->things[i].y) <= FARTHEST_STRIKE;
    return suits;
}

static const Text *hint_for(const Problem *problem, size_t bit)
{
    const ExerciseWords *words = board_of(problem)->exercise;
    for (size_t i = 0; words->hints[i].mistake; i++)
        if (strcmp(words->hints[i].mistake, problem->mistakes[bit].id) == 0)
            return &words->hints[i].text;
    return NULL;
}

static int mistakes_caught(Task task, const Example *example)
{
    int caught = 0;
    for (size_t bit = 0; task.problem->mistakes[bit].id; bit++)
        caught += hint_for(task.problem, bit) && example_outcome(task, example, 1U << bit) != OUTCOME_RIGHT;
    return caught;
}

/* Each answer that comes up is equally likely, so none is worth guessing. Of the boards that have it, the one that most
 * mistakes get wrong is taken. */
void draw_exercise(const Problem *problem, uint64_t seed, Example *example)
{
    Task task = {problem, problem->editions};
    Random random = {seed};
    Example best[MOST_ANSWERS];
    int caught[MOST_ANSWERS] = {0}, answers = 0;
    for (int draws = 0, suitable = 0; draws < MOST_DRAWS && suitable < DRAWS && answers < MOST_ANSWERS; draws++) {
        Example drawn;
        if (!sample_example(task, &random, NULL, &drawn) || !suits_a_pupil(task, &drawn)) {
            example_free(&drawn);
            continue;
        }
        suitable++;
        int place = 0, score = mistakes_caught(task, &drawn);
        while (place < answers && !span_equal(span_of(&best[place].answer), span_of(&drawn.answer)))
            place++;
        if (place == answers)
            best[answers++] = (Example){0};
        bool is_better = best[place].input.length == 0 || score > caught[place];
        example_free(is_better ? &best[place] : &drawn);
        if (is_better) {
            best[place] = drawn;
            caught[place] = score;
        }
    }
    int chosen = answers > 0 ? random_between(&random, 0, answers - 1) : -1;
    if (chosen < 0)
        example_sample(task, 0, example);
    for (int i = 0; i < answers; i++) {
        if (i == chosen)
            *example = best[i];
        else
            example_free(&best[i]);
    }
}

void put_hints(const Problem *problem, const Case *c, const Buffer *attempt, Lang lang, Buffer *out)
{
    json_open(out, NULL, '[');
    for (size_t bit = 0; problem->mistakes[bit].id; bit++) {
        const Text *hint = hint_for(problem, bit);
        SCOPED Buffer printed = {0};
        if (hint)
            board_of(problem)->model(c, 1U << bit, &printed);
        if (hint && same_words(span_of(&printed), span_of(attempt)))
            json_text(out, NULL, text_in(*hint, lang));
    }
    json_close(out, ']');
}
