#include "boards/mazes.h"

#include <inttypes.h>

#include "base/memory.h"
#include "boards/counts.h"

const Group MAZE_GROUPS[] = {{"small", 8, false, 0}, {"medium", 9, false, 0}, {"large", 3, true, 0}, {0}};
const Kind MAZE_KINDS[] = {{.name = {"墙", "Wall"}}, {.z = 0}};

void count_cell_by_cell(const Case *c, Buffer *answer)
{
    int32_t width = c->columns + 1;
    int32_t *ways = allocate((size_t)(c->rows + 1) * (size_t)width, sizeof *ways);
    for (size_t i = 0; i < c->count; i++)
        ways[point_index(thing_point(c->things[i]), width)] = -1;
    ways[1] = 1; /* above the start */
    for (int32_t x = 1; x <= c->rows; x++)
        for (int32_t *cell = ways + point_index((Point){x, 1}, width), y = 1; y <= c->columns; y++, cell++)
            *cell = *cell < 0 ? 0 : (cell[-1] + cell[-width]) % MAZE_MODULUS;
    put_number(answer, ways[point_index((Point){c->rows, c->columns}, width)], '\n');
    free(ways);
}

void generate_maze(const CaseRequest *request, Generate *generate, Case *c)
{
    generate(request, c);
    SCOPED Buffer answer = {0};
    while (request->group == MAZE_MEDIUM && request->slot == SLOT_NEAR_MODULUS) {
        count_cell_by_cell(c, &answer);
        if (strtol(answer.data, NULL, 10) > MAZE_MODULUS - MAZE_MODULUS / 20)
            break;
        buffer_cut(&answer, 0);
        case_free(c);
        generate(request, c);
    }
}

bool seal_an_end(const CaseRequest *request, Case *c)
{
    if (request->group != MAZE_MEDIUM || (request->slot != SLOT_SEALED_START && request->slot != SLOT_SEALED_GOAL))
        return false;
    c->rows = c->columns = random_between(request->random, 30, 50);
    int32_t line = request->slot == SLOT_SEALED_START ? 1 : c->rows - 1;
    case_add(c, line, line + 1, 0);
    case_add(c, line + 1, line, 0);
    return true;
}

void probe_small_mazes(CaseSink *sink)
{
    static const Point boards[] = {{2, 2}, {2, 3}, {3, 2}, {3, 3}, {2, 4}, {4, 2}};
    for (const Point *board = boards; board < boards + COUNT_OF(boards); board++) {
        for (unsigned set = 0; set < 1U << board->x * board->y; set++) {
            Thing walls[9];
            size_t count = 0;
            for (int32_t cell = board->x * board->y - 1; cell >= 0; cell--)
                if (set >> cell & 1)
                    walls[count++] = (Thing){cell / board->y + 1, cell % board->y + 1, 0};
            offer(sink, board->x, board->y, walls, count);
        }
    }
}

static void draw_walls(const Case *c, Scene *scene)
{
    bool drawn[AXIS_MAX + 1][AXIS_MAX + 1] = {{false}};
    for (size_t i = 0; i < c->count; i++) {
        Point wall = thing_point(c->things[i]);
        if (board_shows(&scene->board, wall) && !drawn[wall.x][wall.y]) {
            scene_region(scene, ROLE_WALL, wall, wall);
            drawn[wall.x][wall.y] = true;
        }
    }
}

void explain_maze(const Case *c, uint64_t modulus, const char *answer, Scene *scene)
{
    static const Text legend[ROLES] = {[ROLE_WALL] = {"墙", "wall"},
                                       [ROLE_START] = {"起点", "the start"},
                                       [ROLE_GOAL] = {"终点", "the goal"},
                                       [ROLE_ROUTE] = {"一种走法", "one walk"},
                                       COUNTS_LEGEND};
    (void)answer;
    const Spot corner = {1, 9};
    scene->legend = legend;
    scene->board.style = BOARD_CELLS;
    axis_crop(&scene->board.x, 1, c->rows, &corner, 1);
    axis_crop(&scene->board.y, 1, c->columns, &corner, 1);
    Counts counts = {
        .board = &scene->board, .goal = {c->rows, c->columns}, .modulus = modulus, .c = c, .draw_ground = draw_walls};
    for (size_t i = 0; i < c->count; i++)
        counts_block(&counts, thing_point(c->things[i]));
    counts_fill(&counts);

    bool whole = board_is_whole(&scene->board);
    if (whole) {
        scene_frame(scene, "%s",
                    counts.passable ? TR(scene->lang, "墙和一种走法", "The walls, and one walk")
                                    : TR(scene->lang, "走不到终点", "No walk reaches the goal"));
        draw_walls(c, scene);
        draw_walk(&counts, scene);
        if (scene->film)
            scene_mark(scene, ROLE_START, (Point){1, 1});
        if (case_find(c, counts.goal) < 0)
            scene_mark(scene, ROLE_GOAL, counts.goal);
    }
    if (counts.blocked[0][0]) {
        NOTE(scene, "起点是墙，所以答案是 0。", "The start is a wall, so there is no walk.");
    } else if (case_find(c, counts.goal) >= 0) {
        NOTE(scene, "终点是墙，所以答案是 0。", "The goal is a wall, so there is no walk.");
    } else if (whole && !counts.passable) {
        SCOPED Buffer points = {0};
        put_barrier(&counts, scene->lang, &points);
        NOTE(scene, "每一种走法都会撞上这些墙之一：%s。", "Every walk runs into one of the walls %s.",
             buffer_text(&points));
    }
    if (!draw_counts(&counts, scene))
        NOTE(scene, "照这样一直算到 (%d,%d)，就得到答案。", "Going on like this to (%d,%d) gives the answer.", c->rows,
             c->columns);
    if (!whole && modulus != QIPAN_EXACT)
        NOTE(scene, "所有的数都对 %" PRIu64 " 取余。", "Every count is taken modulo %" PRIu64 ".", modulus);
}
