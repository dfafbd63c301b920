#include "boards/board.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "knight/knight.h"

extern const Mistake KNIGHT_MISTAKES[];
extern const ExerciseWords KNIGHT_EXERCISE;

int32_t *knight_distances(const Case *c)
{
    int32_t *jumps = allocate((size_t)c->rows * (size_t)c->columns, sizeof *jumps);
    if (qipan_knight_distances(c->rows, c->columns, (Point){c->things[0].x - 1, c->things[0].y - 1}, jumps) != QIPAN_OK)
        out_of_memory();
    return jumps;
}

/* Printing is most of the work, and the same few numbers come again and again: each is spelled once, then copied. */
void put_distances(const int32_t *jumps, int32_t rows, int32_t columns, Buffer *answer)
{
    typedef struct {
        char text[7];
        uint8_t length;
    } Word;
    size_t count = (size_t)rows * (size_t)columns;
    int32_t most = 0;
    for (size_t i = 0; i < count; i++)
        most = MAX(most, jumps[i]);
    Word *words = allocate((size_t)most + 2, sizeof *words);
    for (int32_t number = -1; number <= most; number++)
        words[number + 1].length = (uint8_t)snprintf(words[number + 1].text, sizeof words->text, "%hd ", (short)number);
    for (int32_t row = 0; row < rows; row++) {
        char *at = buffer_extend(answer, (size_t)columns * sizeof(Word));
        for (int32_t column = 0; column < columns; column++) {
            const Word *word = &words[*jumps++ + 1];
            memcpy(at, word, sizeof *word);
            at += word->length;
        }
        at[-1] = '\n';
        buffer_cut(answer, (size_t)(at - answer->data));
    }
    free(words);
}

static qipan_status solve(const Case *c, uint64_t modulus, Buffer *answer)
{
    (void)modulus;
    int32_t *jumps = knight_distances(c);
    put_distances(jumps, c->rows, c->columns, answer);
    free(jumps);
    return QIPAN_OK;
}

/* Sweeps the board up and down, lowering each count from its neighbours', until nothing changes. */
static void reference(const Case *c, Buffer *answer)
{
    int32_t count = c->rows * c->columns, *jumps = allocate((size_t)count, sizeof *jumps);
    for (int32_t i = 0; i < count; i++)
        jumps[i] = i == (c->things[0].x - 1) * c->columns + c->things[0].y - 1 ? 0 : count;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t step = 0; step < 2 * count; step++) {
            int32_t at = step < count ? step : 2 * count - 1 - step;
            for (size_t j = 0; j < COUNT_OF(JUMPS); j++) {
                Point from = point_add((Point){at / c->columns, at % c->columns}, JUMPS[j]);
                if (point_inside(from, c->rows, c->columns) && jumps[point_index(from, c->columns)] + 1 < jumps[at]) {
                    jumps[at] = jumps[point_index(from, c->columns)] + 1;
                    changed = true;
                }
            }
        }
    }
    for (int32_t i = 0; i < count; i++)
        put_number(answer, jumps[i] == count ? -1 : jumps[i], (i + 1) % c->columns ? ' ' : '\n');
    free(jumps);
}

static const FieldWords WORDINGS[] = {
    {.about = "n", .name = {"行数 n", "the number of rows n"}},
    {.about = "m", .name = {"列数 m", "the number of columns m"}},
    {.about = "x", .name = {"起点的行号 x", "row x of the start"}, .range = {"棋盘的行号是", "the board has rows"}},
    {.about = "y",
     .name = {"起点的列号 y", "column y of the start"},
     .range = {"棋盘的列号是", "the board has columns"}},
    {0},
};

static const Group GROUPS[] = {{"small", 8, false, 0}, {"medium", 9, false, 0}, {"large", 3, true, 0}, {0}};

const BoardProblem knight_problem = {
    .native =
        {
            .id = "knight",
            .lesson = 4,
            .summary = {"马到每个点最少跳几步", "the fewest jumps to every point"},
            .prompt = {"n m x y", "n m x y"},
            .groups = GROUPS,
            .mistakes = KNIGHT_MISTAKES,
            .blind_spots = EVERY_JUMP | EVERY_EDGE,
            .takes_padding = true, /* as Luogu takes columns of any width */
            .install = install_board,
        },
    .names = {.rows = "n", .columns = "m", .lists = {{.x = "x", .y = "y"}}},
    .wordings = WORDINGS,
    .exercise = &KNIGHT_EXERCISE,
    .first = 1,
    .solve = solve,
    .reference = reference,
    .model = knight_model,
    .generate = knight_generate,
    .probe = knight_probe,
    .explain = knight_explain,
};
