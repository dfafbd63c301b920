#include "boards/board.h"

#include <string.h>

#include "base/memory.h"
#include "meteor/meteor.h"

extern const Mistake METEOR_MISTAKES[];
extern const ExerciseWords METEOR_EXERCISE;

/* A strike destroys five points, so a few far strikes need no large board: the walk ends long before it nears them. */
Ground empty_ground(const Case *c)
{
    Point far = {0, 0};
    for (size_t i = 0; i < c->count; i++)
        far = (Point){MAX(far.x, c->things[i].x), MAX(far.y, c->things[i].y)};
    int32_t longest_walk = 5 * (int32_t)c->count + 1;
    Ground ground = {.size = {MIN(far.x + 2, longest_walk) + 1, MIN(far.y + 2, longest_walk) + 1}};
    size_t points = (size_t)ground.size.x * (size_t)ground.size.y;
    ground.gone_at = memset(allocate(points, sizeof(uint32_t)), 0xFF, points * sizeof(uint32_t));
    return ground;
}

uint32_t *time_beside(const Ground *ground, Thing strike, size_t step)
{
    Point point = step < COUNT_OF(STEPS) ? point_add(thing_point(strike), STEPS[step]) : thing_point(strike);
    return point_inside(point, ground->size.x, ground->size.y) ? &ground->gone_at[point_index(point, ground->size.y)]
                                                               : NULL;
}

Ground struck_ground(const Case *c)
{
    Ground ground = empty_ground(c);
    for (size_t i = 0; i < c->count; i++) {
        for (size_t step = 0; step <= COUNT_OF(STEPS); step++) {
            uint32_t *time = time_beside(&ground, c->things[i], step);
            if (time)
                *time = MIN(*time, (uint32_t)c->things[i].z);
        }
    }
    return ground;
}

void find_escape(const Ground *ground, qipan_route *route)
{
    if (qipan_escape(ground->size.x, ground->size.y, ground->gone_at, (Point){0, 0}, route) != QIPAN_OK)
        out_of_memory();
}

void put_escape_time(Ground ground, Buffer *answer)
{
    qipan_route route;
    find_escape(&ground, &route);
    put_number(answer, route.safe ? (int64_t)route.ticks : -1, '\n');
    free(route.points);
    free(ground.gone_at);
}

static qipan_status solve(const Case *c, uint64_t modulus, Buffer *answer)
{
    (void)modulus;
    put_escape_time(struck_ground(c), answer);
    return QIPAN_OK;
}

/* Ten million strikes are held once, as things, and not as named values too. */
static qipan_status stream(CaseStream *input, uint64_t modulus, Case *c, Buffer *answer)
{
    for (stream_header(input, c); read_entry(input->reader);) {
        Thing strike = stream_thing(input);
        case_add(c, strike.x, strike.y, strike.z);
    }
    return input->reader->failed ? QIPAN_INVALID : solve(c, modulus, answer);
}

/* Sweeps a padded board up and down, lowering each arrival time from its neighbours', until nothing changes. */
static void reference(const Case *c, Buffer *answer)
{
    const int32_t never = INT32_MAX - 1;
    int32_t side = 0, best = never;
    for (size_t i = 0; i < c->count; i++)
        side = MAX(side, MAX(c->things[i].x, c->things[i].y));
    side += 5;
    int32_t count = side * side, *gone = allocate(2 * (size_t)count, sizeof *gone), *arrival = gone + count;
    const int32_t beside[] = {0, 1, -1, side, -side};
    for (int32_t i = 0; i < count; i++) {
        gone[i] = i / side % (side - 1) == 0 || i % side % (side - 1) == 0 ? 0 : never;
        arrival[i] = never;
    }
    for (size_t i = 0; i < 5 * c->count; i++) {
        int32_t *time = &gone[(c->things[i / 5].x + 1) * side + c->things[i / 5].y + 1 + beside[i % 5]];
        *time = MIN(*time, c->things[i / 5].z);
    }
    arrival[side + 1] = gone[side + 1] > 0 ? 0 : never;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t step = 0; step < 2 * count; step++) {
            int32_t at = step < count ? step : 2 * count - 1 - step;
            for (size_t j = 1; gone[at] > 0 && j < COUNT_OF(beside); j++) {
                if (arrival[at + beside[j]] + 1 < MIN(arrival[at], gone[at])) {
                    arrival[at] = arrival[at + beside[j]] + 1;
                    changed = true;
                }
            }
            best = gone[at] == never ? MIN(best, arrival[at]) : best;
        }
    }
    put_number(answer, best == never ? -1 : best, '\n');
    free(gone);
}

static const FieldWords WORDINGS[] = {
    {.about = "M", .name = {"流星个数 M", "the number of strikes M"}},
    {.about = "X", .name = {"第 # 颗流星的 X", "X of strike #"}, .things = {"流星", "strikes"}},
    {.about = "Y", .name = {"第 # 颗流星的 Y", "Y of strike #"}},
    {.about = "T", .name = {"第 # 颗流星的时间 T", "time T of strike #"}},
    {.about = "X+Y+2*T > 1",
     .name = {"起点在时刻 0 就被毁了；qipan 的各个版本都不含这种数据",
              "the start is destroyed at time 0, which qipan leaves out of every edition"}},
    {0},
};

static const Group GROUPS[] = {{"small", 9, false, 0}, {"medium", 7, false, 0}, {"large", 4, true, 0}, {0}};
static const Kind KINDS[] = {{.name = {"流星，时间 T", "Strike, at time T"}, .z = 3, .numbered = true}, {.z = 0}};

const BoardProblem meteor_problem = {
    .native =
        {
            .id = "meteor",
            .lesson = 5,
            .summary = {"躲开流星，最快何时到达安全点", "the quickest way to a safe point"},
            .prompt = {"M，然后 M 行“X Y T”", "M, then M lines \"X Y T\""},
            .groups = GROUPS,
            .mistakes = METEOR_MISTAKES,
            .blind_spots = MISSED_EDGE(0) | MISSED_EDGE(2),
            .install = install_board,
        },
    .names = {.lists = {{"M", "X", "Y", "T", 0}}},
    .wordings = WORDINGS,
    .exercise = &METEOR_EXERCISE,
    .kinds = KINDS,
    .solve = solve,
    .reference = reference,
    .model = meteor_model,
    .generate = meteor_generate,
    .probe = meteor_probe,
    .explain = meteor_explain,
    .stream = stream,
};
