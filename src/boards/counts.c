#include "boards/counts.h"

#include <inttypes.h>
#include <stdio.h>

static Point point_at(const Counts *counts, Point place)
{
    return (Point){counts->board->x.at[place.x], counts->board->y.at[place.y]};
}

void counts_block(Counts *counts, Point point)
{
    if (board_shows(counts->board, point))
        counts->blocked[axis_find(&counts->board->x, point.x)][axis_find(&counts->board->y, point.y)] = true;
}

static int32_t last_place(const Axis *axis, int32_t goal, bool unbroken)
{
    int place = 0;
    while (place + 1 < axis->count && axis->at[place + 1] <= goal &&
           (!unbroken || axis->at[place + 1] == axis->at[place] + 1))
        place++;
    return place;
}

/* With at most AXIS_MAX lines a side, an exact count fits in 64 bits. */
void counts_fill(Counts *counts)
{
    const Board *board = counts->board;
    counts->end = (Point){last_place(&board->x, counts->goal.x, false), last_place(&board->y, counts->goal.y, false)};
    counts->known = (Point){last_place(&board->x, counts->goal.x, true), last_place(&board->y, counts->goal.y, true)};
    for (int x = 0; x <= counts->end.x; x++) {
        for (int y = 0; y <= counts->end.y; y++) {
            if (counts->blocked[x][y])
                continue;
            uint64_t ways =
                (x == 0 && y == 0) + (x > 0 ? counts->ways[x - 1][y] : 0) + (y > 0 ? counts->ways[x][y - 1] : 0);
            counts->ways[x][y] = counts->modulus == QIPAN_EXACT ? ways : ways % counts->modulus;
            counts->reached[x][y] =
                (x == 0 && y == 0) || (x > 0 && counts->reached[x - 1][y]) || (y > 0 && counts->reached[x][y - 1]);
        }
    }
    counts->passable = counts->reached[counts->end.x][counts->end.y];
}

void draw_walk(const Counts *counts, Scene *scene)
{
    Point walk[2 * AXIS_MAX], place = counts->end;
    size_t length = counts->passable ? (size_t)(place.x + place.y + 1) : 0;
    for (size_t i = length; i-- > 0;) {
        walk[i] = point_at(counts, place);
        bool up = place.x > 0 && counts->reached[place.x - 1][place.y];
        bool left = place.y > 0 && counts->reached[place.x][place.y - 1];
        if (up && (!left || place.x * counts->end.y > place.y * counts->end.x))
            place.x--;
        else
            place.y--;
    }
    scene_path(scene, walk, length);
}

static void draw_numbers(const Counts *counts, int32_t steps, Scene *scene)
{
    counts->draw_ground(counts->c, scene);
    for (int x = 0; x <= counts->known.x; x++)
        for (int y = 0; y <= counts->known.y && x + y <= steps; y++)
            if (!counts->blocked[x][y])
                scene_number(scene, point_at(counts, (Point){x, y}), counts->ways[x][y]);
}

void tell_sum(Scene *scene, const char *above, const char *left, const char *sum, uint64_t modulus)
{
    SCOPED Buffer line = {0};
    put_abbreviated(&line, above, scene->lang);
    put(&line, " + ");
    put_abbreviated(&line, left, scene->lang);
    put(&line, " = ");
    put_abbreviated(&line, sum, scene->lang);
    if (modulus != QIPAN_EXACT)
        putf(&line, " (mod %" PRIu64 ")", modulus);
    NOTE(scene, "最后一步从上边或左边来：%s。", "The last step comes from above or from the left: %s.",
         buffer_text(&line));
}

/* Marks a count and the two that it is made of, and gives all three. */
static void mark_sum(const Counts *counts, Point place, Scene *scene, uint64_t ways[3])
{
    const Point parts[] = {{place.x - 1, place.y}, {place.x, place.y - 1}, place};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        bool drawn = parts[i].x >= 0 && parts[i].y >= 0 && !counts->blocked[parts[i].x][parts[i].y];
        ways[i] = drawn ? counts->ways[parts[i].x][parts[i].y] : 0;
        if (drawn)
            scene_mark(scene, i < 2 ? ROLE_SUMMAND : ROLE_SUM, point_at(counts, parts[i]));
    }
}

static void draw_last_sum(const Counts *counts, Scene *scene)
{
    uint64_t ways[3];
    char numbers[3][24];
    mark_sum(counts, counts->end, scene, ways);
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        snprintf(numbers[i], sizeof numbers[i], "%" PRIu64, ways[i]);
    tell_sum(scene, numbers[0], numbers[1], numbers[2], counts->modulus);
}

/* One of the new counts, near the board's diagonal, shows how they are all made. */
static void draw_step(const Counts *counts, int32_t steps, Scene *scene)
{
    int32_t x = steps * counts->known.x / (counts->known.x + counts->known.y);
    while (counts->blocked[x][steps - x] && x < MIN(steps, counts->known.x))
        x++;
    Point place = {x, steps - x};
    FRAME(scene, "走 %d 步能到的点%.0s", "The points %d step%s from the start", steps, plural(steps));
    draw_numbers(counts, steps, scene);
    scene_focus(scene, point_at(counts, place));
    if (steps > 0 && !counts->blocked[place.x][place.y])
        mark_sum(counts, place, scene, (uint64_t[3]){0});
}

/* The count on a board with nothing in the way is a binomial. */
static int digits_of_largest_count(const Counts *counts)
{
    uint64_t ways = 1;
    for (uint64_t step = 1; step <= (uint64_t)counts->known.y; step++)
        ways = ways * ((uint64_t)counts->known.x + step) / step;
    return snprintf(NULL, 0, "%" PRIu64, counts->modulus == QIPAN_EXACT ? ways : MIN(ways, counts->modulus));
}

bool draw_counts(const Counts *counts, Scene *scene)
{
    enum { LEGIBLE_STEPS = 22 };
    int32_t last = counts->known.x + counts->known.y;
    bool complete = point_equal(point_at(counts, counts->known), counts->goal);
    for (int32_t steps = 0; scene->film && steps < last; steps++)
        draw_step(counts, steps, scene);
    if (complete)
        FRAME(scene, "到每个点的走法数", "Walks to each point");
    else
        FRAME(scene, "起点附近的走法数", "Walks to the first points");
    scene_focus(scene, point_at(counts, counts->known));
    draw_numbers(counts, last, scene);
    scene->cover = last <= LEGIBLE_STEPS ? scene->count - 1 : 0;
    scene->count_digits = digits_of_largest_count(counts);
    if (!counts->blocked[0][0])
        NOTE(
            scene, "起点记 1；其余每个数都等于上边的数加左边的数，不能走的点算 0。",
            "The start holds 1. Every other count is the one above plus the one on the left, and a forbidden point holds 0.");
    if (complete && counts->passable && last > 0)
        draw_last_sum(counts, scene);
    return complete;
}

void put_barrier(const Counts *counts, Lang lang, Buffer *out)
{
    enum { MOST_LISTED = 9 };
    int listed = 0;
    for (int x = 0; x <= counts->end.x; x++) {
        for (int y = 0; y <= counts->end.y; y++) {
            bool met = (x > 0 && counts->reached[x - 1][y]) || (y > 0 && counts->reached[x][y - 1]);
            Point point = point_at(counts, (Point){x, y});
            if (counts->blocked[x][y] && met && listed++ < MOST_LISTED)
                putf(out, "%s(%d,%d)", listed > 1 ? TR(lang, "、", ", ") : "", point.x, point.y);
        }
    }
    put(out, listed > MOST_LISTED ? TR(lang, " 等", " and others") : "");
}
