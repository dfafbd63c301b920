/* Edits know no rules either: each changes the case, and the problem's own reader decides whether that is legal. */
#include "scene/scene.h"
#include "web/page.h"

enum { MOST_THINGS = 2000 };

static Range narrowed(Range range, int32_t most)
{
    return (Range){MIN(range.low, most), MIN(range.high, most)};
}

Task page_task(const Problem *problem, Edition *storage)
{
    int32_t last = problem->first + AXIS_MAX - 1;
    *storage = (Edition){.limits = solver_limits((Task){problem, problem->editions})};
    storage->limits.rows = narrowed(storage->limits.rows, last);
    storage->limits.columns = narrowed(storage->limits.columns, last);
    storage->limits.count = narrowed(storage->limits.count, MOST_THINGS);
    return (Task){problem, storage};
}

/* Things beyond the new edge go, or move onto it where there must be just one. */
static bool resize(Task task, const Case *old, Point change, Example *result)
{
    const Limits *limits = &task.edition->limits;
    Case c = {.rows = old->rows + change.x, .columns = old->columns + change.y};
    for (size_t i = 0; i < old->count; i++) {
        Thing thing = old->things[i];
        if (limits->reach || (thing.x <= c.rows && thing.y <= c.columns))
            case_add(&c, thing.x, thing.y, thing.z);
        else if (!task.problem->kinds)
            case_add(&c, MIN(thing.x, c.rows), MIN(thing.y, c.columns), thing.z);
    }
    bool legal = MIN(c.rows, c.columns) >= task.problem->first && example_make(task, &c, result);
    case_free(&c);
    return legal;
}

bool apply_edit(Task task, const Case *old, Edit edit, Example *result)
{
    /* A side that must be odd changes by two. */
    if (edit.action == EDIT_RESIZE)
        return resize(task, old, edit.to, result) || resize(task, old, point_add(edit.to, edit.to), result);

    ptrdiff_t found = case_find(old, edit.at);
    if (edit.action == EDIT_TAP && !task.problem->kinds) {
        edit = (Edit){.action = EDIT_MOVE, .to = edit.at};
        found = 0;
    }
    if ((edit.action != EDIT_TAP && found < 0) || (edit.action == EDIT_REMOVE && !task.problem->kinds))
        return false;
    Case c = case_copy(old);
    if (edit.action == EDIT_MOVE)
        c.things[found] = (Thing){edit.to.x, edit.to.y, c.things[found].z};
    else if (found < 0)
        case_add(&c, edit.at.x, edit.at.y, edit.z);
    else if (edit.action == EDIT_TAP && c.things[found].z != edit.z)
        c.things[found].z = edit.z;
    else
        case_remove(&c, (size_t)found);
    bool legal = example_make(task, &c, result);
    case_free(&c);
    return legal;
}
