/* A pupil's table on the board, beside the right one. A table fits if the wrong output is one of its cells, and there
 * is one best way to lay it on the board so that the right table has the right answer in that place. */
#include <stdio.h>

#include "base/memory.h"
#include "boards/board.h"
#include "report/trace.h"

enum { FARTHEST_SHIFT = 3 };

static const Text LEGEND[ROLES] = {[ROLE_SUM] = {"最先不一样的点", "the first difference"}};

typedef struct {
    const json_t *values; /* by the names of the cells, when the wrong one is printed */
    Span name;
    const Frame *right;
    int shift; /* of both indices */
    bool is_turned;
} Fit;

static json_t *values_when_wrong(const json_t *trace)
{
    json_t *values = json_object(), *step, *change;
    FOR_EACH_JSON (step, json_object_get(trace, "steps")) {
        FOR_EACH_JSON (change,
                       step_index <= (size_t)number_at(trace, "wrong") ? json_object_get(step, "changes") : NULL) {
            SCOPED Buffer name = {0};
            put_cell_name(
                trace,
                json_array_get(json_object_get(trace, "cells"), (size_t)json_integer_value(json_array_get(change, 0))),
                &name);
            if (json_array_get(change, 1))
                json_object_set(values, buffer_text(&name), json_array_get(change, 1));
        }
    }
    return values;
}

static Buffer name_at(const Fit *fit, Point point)
{
    Buffer name = {0};
    putf(&name, "%.*s[%d][%d]", SPAN(fit->name), (fit->is_turned ? point.y : point.x) + fit->shift,
         (fit->is_turned ? point.x : point.y) + fit->shift);
    return name;
}

/* Null if the trace does not show that cell. */
static const char *own_value_at(const Fit *fit, Point point)
{
    SCOPED Buffer name = name_at(fit, point);
    const json_t *value = json_object_get(fit->values, name.data);
    return json_is_null(value) ? "?" : json_string_value(value);
}

static const char *right_value_at(const Frame *frame, Point point)
{
    for (const Item *item = frame->items; item < frame->items + frame->count; item++)
        if (item->kind == ITEM_LABEL && point_equal(item->at, point))
            return item->text;
    return NULL;
}

static Point point_of(const Board *board, int place)
{
    return (Point){board->x.at[place / board->y.count], board->y.at[place % board->y.count]};
}

/* Where no walk may go, the count is 0. */
static const char *expected_at(const Fit *fit, Point point, bool counts_paths)
{
    const char *right = right_value_at(fit->right, point);
    return right ? right : counts_paths ? "0" : NULL;
}

/* How many cells agree, or -1 if it cannot lie so. */
static int score_of(const Fit *fit, const Board *board, const json_t *trace, bool counts_paths)
{
    int agreeing = 0;
    bool has_answer = false;
    for (int place = 0; place < board->x.count * board->y.count; place++) {
        Point point = point_of(board, place);
        SCOPED Buffer name = name_at(fit, point);
        const char *right = expected_at(fit, point, counts_paths), *own = own_value_at(fit, point);
        if (!own && right_value_at(fit->right, point))
            return -1;
        agreeing += right && own && strcmp(right, own) == 0;
        has_answer |= right && strcmp(name.data, text_at(trace, "wrong_cell")) == 0 &&
                      strcmp(right, text_at(trace, "wanted")) == 0;
    }
    return has_answer ? agreeing : -1;
}

/* A table is turned only if that fits better. */
static bool find_fit(Fit *fit, const Board *board, const json_t *trace, bool counts_paths)
{
    Fit best = *fit;
    int most = -1;
    bool is_tied = false;
    for (int way = 0; way < 2 * (FARTHEST_SHIFT + 2); way++) {
        fit->shift = way % (FARTHEST_SHIFT + 2) - 1;
        fit->is_turned = way >= FARTHEST_SHIFT + 2;
        int score = score_of(fit, board, trace, counts_paths);
        is_tied = score == most ? is_tied || fit->shift != best.shift : is_tied && score < most;
        best = score > most ? *fit : best;
        most = MAX(most, score);
    }
    *fit = best;
    return most >= 0 && !is_tied;
}

/* The first is the nearest to the start. A forbidden point may hold a marker of the pupil's, if it is no count. */
static Point first_difference(const Fit *fit, const Board *board, bool counts_paths, const char *wrong_cell)
{
    Point first = {0, 0};
    long long nearest = INT64_MAX;
    for (int place = 0; place < board->x.count * board->y.count; place++) {
        Point point = point_of(board, place);
        SCOPED Buffer name = name_at(fit, point);
        const char *right = expected_at(fit, point, counts_paths), *own = own_value_at(fit, point);
        bool is_marker = own && *own == '-' && !right_value_at(fit->right, point) && strcmp(name.data, wrong_cell) != 0;
        if (!right || !own || is_marker || strcmp(right, own) == 0)
            continue;
        long long distance = counts_paths ? point.x + point.y : strtol(right, NULL, 10);
        first = distance < nearest ? point : first;
        nearest = MIN(nearest, distance);
    }
    return first;
}

static size_t count_labels(const Frame *frame)
{
    size_t count = 0;
    for (const Item *item = frame->items; item < frame->items + frame->count; item++)
        count += item->kind == ITEM_LABEL;
    return count;
}

/* With no fit, it is the right table. */
static void draw_table(Scene *scene, const Frame *right, const Fit *fit, Point marked)
{
    Frame *frame = &scene->frames[scene->count - 1];
    for (const Item *item = right->items; item < right->items + right->count; item++) {
        bool is_ground = item->kind != ITEM_LABEL && item->role != ROLE_ROUTE && item->role != ROLE_SUM &&
                         item->role != ROLE_SUMMAND;
        bool is_covered = fit && item->kind != ITEM_REGION && point_equal(item->at, marked);
        if (is_ground ? !is_covered : !fit && item->kind == ITEM_LABEL)
            APPEND(frame->items, frame->count, frame->capacity) = *item;
    }
    for (int place = 0; fit && place < scene->board.x.count * scene->board.y.count; place++) {
        Point point = point_of(&scene->board, place);
        if (own_value_at(fit, point) && (right_value_at(right, point) || point_equal(point, marked)))
            scene_label(scene, point, own_value_at(fit, point));
    }
    scene_mark(scene, ROLE_SUM, marked);
    scene_focus(scene, marked);
}

static bool draw_beside(const Scene *picture, const json_t *trace, bool counts_paths, Scene *scene)
{
    const char *cell = text_at(trace, "wrong_cell");
    json_auto_t *values = values_when_wrong(trace);
    Fit fit = {values, {cell, cell + strcspn(cell, "[")}, .right = picture->frames};
    for (const Frame *frame = picture->frames; frame < picture->frames + picture->count; frame++)
        fit.right = count_labels(frame) >= count_labels(fit.right) ? frame : fit.right;
    if (picture->count == 0 || count_labels(fit.right) == 0 || !board_is_whole(&picture->board) ||
        !find_fit(&fit, &picture->board, trace, counts_paths))
        return false;
    Point point = first_difference(&fit, &picture->board, counts_paths, cell);
    SCOPED Buffer name = name_at(&fit, point);
    scene->board = picture->board;
    scene->legend = LEGEND;
    put(&scene->title, buffer_text(&picture->title));
    put(&scene->answer, buffer_text(&picture->answer));
    FRAME(scene, "你的表 %.*s", "Your table %.*s", SPAN(fit.name));
    draw_table(scene, fit.right, &fit, point);
    FRAME(scene, "正确的表", "The right table");
    draw_table(scene, fit.right, NULL, point);
    NOTE(scene, "最先不一样的是点 (%d,%d)：%s 是 %s，应该是 %s。",
         "They first differ at (%d,%d): %s is %s, and should be %s.", point.x, point.y, name.data,
         own_value_at(&fit, point), expected_at(&fit, point, counts_paths));
    return true;
}

bool draw_tables(const Report *report, Scene *scene)
{
    const json_t *finding = traced_part(report), *trace = json_object_get(finding, "trace");
    Task task;
    Example example;
    if (!json_object_get(trace, "wrong_cell") || !board_example(report, finding, &task, &example))
        return false;
    Scene picture = {.lang = scene->lang};
    task.problem->hooks.picture(task, &example, &picture);
    bool fits = draw_beside(&picture, trace, board_of(task.problem)->counts_paths, scene);
    scene_free(&picture);
    example_free(&example);
    return fits;
}
