#include "boards/mazes.h"
#include "walls/walls.h"

/* Walls that share a row or column with another, or lie on an edge, are too rare on a large map to leave to chance. */
static void add_wall(Random *random, Case *c)
{
    Point wall;
    wall.x = random_between(random, 1, c->rows);
    wall.y = random_between(random, 1, c->columns);
    Point other = c->count > 0 ? thing_point(c->things[c->count - 1]) : wall;
    const Point choices[] = {{other.x, wall.y}, {wall.x, other.y}, {1, wall.y},
                             {c->rows, wall.y}, {wall.x, 1},       {wall.x, c->columns}};
    size_t choice = (size_t)random_between(random, 0, 23);
    wall = choice < COUNT_OF(choices) ? choices[choice] : wall;
    if (case_find(c, wall) < 0 && wall.x + wall.y > 2 && wall.x + wall.y < c->rows + c->columns)
        case_add(c, wall.x, wall.y, 0);
}

static void generate_walls(const CaseRequest *request, Case *c)
{
    const Bounds *bounds = request->bounds;
    int32_t top = bounds->rows.high;
    const Extent sides[] = {[MAZE_SMALL] = {bounds->rows.low, 8},
                            [MAZE_MEDIUM] = {15, 120},
                            [MAZE_LARGE] = {request->slot == SLOT_OBLONG ? top / 2 : top, top}};
    c->rows = request->group == MAZE_SMALL && request->slot == SLOT_SMALLEST
                  ? bounds->rows.low
                  : random_up_to(request, sides[request->group], top);
    c->columns = random_up_to(request, sides[request->group], top);
    if (seal_an_end(request, c))
        return;
    size_t most = (size_t)bounds->count.high;
    /* In a chain every wall leads to every later one, which is the most work. */
    for (int32_t i = 1; request->group == MAZE_LARGE && request->slot == SLOT_MOST_WORK && c->count < most; i++)
        case_add(c, i * (top / bounds->count.high),
                 i * (top / bounds->count.high) - random_between(request->random, 1, 9), 0);
    while (request->group == MAZE_LARGE && c->count < most)
        add_wall(request->random, c);
    for (int32_t tries = random_between(request->random, 1, request->group == MAZE_SMALL ? 5 : 30);
         request->group != MAZE_LARGE && tries > 0; tries--)
        add_wall(request->random, c);
    shuffle_things(request->random, c);
}

void walls_generate(const CaseRequest *request, Case *c)
{
    generate_maze(request, generate_walls, c);
}

void walls_probe(const Bounds *bounds, CaseSink *sink)
{
    probe_small_mazes(sink);
    int32_t top = bounds->rows.high;
    const Point boards[] = {{bounds->rows.low, top}, {top, bounds->columns.low}, {top, top}};
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        Point far = boards[i];
        const Thing walls[] = {{1, 2, 0}, {2, 1, 0}, {far.x, far.y - 1, 0}, {far.x - 1, far.y, 0}};
        for (size_t j = 0; j < COUNT_OF(walls); j++)
            offer(sink, far.x, far.y, &walls[j], 1);
    }
}
