#include <stdlib.h>

#include "kit/pool.h"
#include "kit/suite.h"
#include "web/page.h"

static bool suits_a_pupil(Task task, const Example *example)
{
    const Limits *limits = &task.edition->limits;
    const Case *c = &example->c;
    bool fixed_board = limits->rows.low == limits->rows.high;
    bool small_board = MIN(c->rows, c->columns) >= 3 && MAX(c->rows, c->columns) <= 7;
    return (fixed_board || small_board) && c->count <= 14 && example->answer.length <= 45 &&
           labs(strtol(example->answer.data, NULL, 10)) <= 200;
}

void draw_exercise(const Problem *problem, uint64_t seed, Example *example)
{
    enum { CHOICES = 5, MOST_DRAWS = 2000 };
    Task task = {problem, problem->editions};
    Random random = {seed};
    int best = -1;
    example_sample(task, 0, example);
    for (int draws = 0, choices = 0; draws < MOST_DRAWS && choices < CHOICES; draws++) {
        Example drawn;
        draw_example(task, &random, NULL, &drawn);
        bool suits = suits_a_pupil(task, &drawn);
        int caught = 0;
        for (size_t bit = 0; suits && problem->mistakes[bit].id; bit++)
            caught += example_catches(task, &drawn, 1U << bit);
        choices += suits;
        example_free(suits && caught > best ? example : &drawn);
        if (suits && caught > best) {
            *example = drawn;
            best = caught;
        }
    }
}

void put_hints(const Problem *problem, const Case *c, const Buffer *attempt, Lang lang, Buffer *out)
{
    for (size_t bit = 0; problem->mistakes[bit].id; bit++) {
        const Mistake *mistake = &problem->mistakes[bit];
        Buffer printed = {0};
        problem->model(c, 1U << bit, &printed);
        if (digest_words(printed.data, printed.length) == digest_words(attempt->data, attempt->length))
            putf(out, TR(lang, "%s？%s\n", "%s? %s\n"), text_in(mistake->name, lang), text_in(mistake->hint, lang));
        buffer_free(&printed);
    }
}
