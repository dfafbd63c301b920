/* The cells that are shown of each variable, and the changes that tell a recording's reader of them. Of a large array,
 * those are its start, as far as the run goes into it, and any other cell that the run uses. */
#include <inttypes.h>
#include <stdio.h>

#include "base/memory.h"
#include "clues/trace/replay.h"

enum { MOST_CELLS = 700, MOST_ROWS = 26, SHORT_ARRAY = 10, MOST_CHILDREN = 2000 };

static Cell *new_cell(Cell *parent, const struct Part *part)
{
    return duplicate(&(Cell){parent, .part = copy_text(part->text), .index = part->index, .id = -1}, sizeof(Cell));
}

void free_cell(Cell *cell)
{
    if (!cell)
        return;
    for (size_t i = 0; i < cell->child_count; i++)
        free_cell(cell->children[i]);
    free(cell->children);
    free(cell->part);
    json_decref(cell->value);
    free(cell);
}

static Cell *root_cell(Instance *variable)
{
    if (!variable->cell)
        variable->cell = new_cell(NULL, &(struct Part){.index = 0});
    return variable->cell;
}

static Cell *child_cell(Cell *cell, const struct Part *part)
{
    for (size_t i = 0; i < cell->child_count; i++) {
        Cell *child = cell->children[(i + part->index) % cell->child_count];
        if (strcmp(child->part, part->text) == 0)
            return child;
    }
    Cell *child = new_cell(cell, part);
    APPEND(cell->children, cell->child_count, cell->child_capacity) = child;
    return child;
}

static json_t *path_of(const Instance *variable, const Cell *cell)
{
    if (!cell->parent)
        return json_pack("[i]", variable->id);
    json_t *path = path_of(variable, cell->parent);
    json_array_append_new(path, name_json(cell->part));
    return path;
}

static void add_change(Replay *replay, json_t *change)
{
    json_array_append_new(json_object_get(replay->step, "changes"), change);
}

static void clear_value(Replay *replay, Cell *cell)
{
    if (cell->value)
        add_change(replay, json_pack("[i]", cell->id));
    json_decref(cell->value);
    cell->value = NULL;
}

static void hide(Replay *replay, Cell *cell)
{
    clear_value(replay, cell);
    for (size_t i = 0; i < cell->child_count; i++)
        hide(replay, cell->children[i]);
}

static void remove_item(Replay *replay, Cell *cell)
{
    if (cell->value && !json_object_get(replay->step, "removed"))
        json_object_set_new(replay->step, "removed", json_array());
    if (cell->value)
        json_array_append_new(json_object_get(replay->step, "removed"), json_integer(cell->id));
    hide(replay, cell);
}

/* Takes over the value. */
static void set_value(Replay *replay, Instance *variable, Cell *cell, json_t *value, WriteId writer)
{
    if (variable->id < 0)
        variable->id = add_to_recording(replay, "variables",
                                        json_pack("[oi]", name_json(variable->declaration->name), variable->frame));
    if (cell->id < 0)
        cell->id = add_to_recording(replay, "cells", path_of(variable, cell));
    const Write *write = &replay->writes[writer];
    bool is_written = writer >= MAX(variable->born, 1U) && (!json_is_null(value) || write->is_unset);
    if (!json_equal(cell->value, value) || (is_written && cell->writer != writer))
        add_change(replay, json_pack("[iOi]", cell->id, value, is_written ? write->step : -1));
    json_decref(cell->value);
    cell->value = value;
    cell->writer = writer;
}

/* A container has no one write; the last of all has changed it. */
static void set_summary(Replay *replay, Instance *variable, Cell *cell, Object object, json_t *value)
{
    WriteId writer =
        cell->value ? replay->last_change : memory_writer(&replay->memory, object.address, object.type->size);
    set_value(replay, variable, cell, value, json_equal(cell->value, value) ? cell->writer : writer);
}

/* The largest numbers are written in halves, and the first alone is no value. */
static void take_back_change(Replay *replay, Cell *cell)
{
    json_t *changes = json_object_get(replay->step, "changes");
    const json_t *last = json_array_get(changes, json_array_size(changes) - 1);
    if (!last || json_integer_value(json_array_get(last, 0)) != cell->id)
        return;
    json_array_remove(changes, json_array_size(changes) - 1);
    json_decref(cell->value);
    cell->value = NULL;
}

/* A vector that grows moves its items, and they are none the newer for it. */
static void show_scalar(Replay *replay, Instance *variable, Cell *cell, Object object)
{
    json_t *value = value_json(replay, variable, object);
    bool has_moved = cell->address != object.address && top_frame(replay)->call.site.callee.effect == DOES_APPEND;
    if (has_moved && json_equal(cell->value, value))
        memory_set_writer(&replay->memory, object.address, object.type->size, cell->writer);
    cell->address = object.address;
    /* A new item may hold what the heap held before, and then no change shows its write. */
    bool is_item = object.address - variable->object.address >= variable->object.type->size;
    if (!cell->value && is_item && top_frame(replay)->call.write &&
        top_frame(replay)->call.site.callee.effect == DOES_UNKNOWN)
        memory_set_writer(&replay->memory, object.address, object.type->size, top_frame(replay)->call.write);
    if (object.type->size > sizeof(uint64_t))
        take_back_change(replay, cell);
    set_value(replay, variable, cell, value, memory_writer(&replay->memory, object.address, object.type->size));
}

typedef struct {
    size_t depth;
    uint64_t cells;
} Room;

static void show(Replay *replay, Instance *variable, Cell *cell, Object object, Room room);

static void show_part(Replay *replay, Instance *variable, Cell *cell, struct Part part, Object object, Room room)
{
    Cell *child = child_cell(cell, &part);
    child->is_seen = true;
    show(replay, variable, child, object, (Room){room.depth + 1, room.cells});
}

static void show_items(Replay *replay, Instance *variable, Cell *cell, Object object, const Items *items, Room room)
{
    bool is_nested = items->type->kind >= TYPE_STRUCT || items->type->kind == TYPE_POINTER;
    bool is_array = object.type->kind == TYPE_ARRAY;
    uint64_t wanted = MAX(variable->declaration->reach[room.depth], is_array ? 1U : MOST_ROWS);
    if (items->count <= SHORT_ARRAY || object.type->is_map)
        wanted = items->count;
    uint64_t count = MIN(MIN(items->count, wanted),
                         MIN(room.cells, is_nested && !object.type->is_map ? (uint64_t)MOST_ROWS : MOST_ITEMS));
    room.cells /= MAX(count, 1U);
    for (uint64_t i = 0; i < count; i++) {
        struct Part part = {.index = i};
        Object item = item_at(items, i);
        snprintf(part.text, sizeof part.text, "[%" PRIu64 "]", i);
        show_part(replay, variable, cell, object.type->is_map ? key_part(replay, variable, item) : part,
                  object.type->is_map ? member_at(item, 1) : item, room);
    }
    for (size_t i = 0; i < cell->child_count; i++) {
        Cell *child = cell->children[i];
        if (!child->is_seen && child->index < items->count) {
            child->is_seen = true;
            show(replay, variable, child, item_at(items, child->index), (Room){room.depth + 1, 0});
        }
    }
    if (is_array || (count == items->count && count > 0))
        clear_value(replay, cell);
    else if (items->count == 0)
        set_summary(replay, variable, cell, object, json_string(object.type->is_map ? "{}" : "[]"));
    else
        set_summary(replay, variable, cell, object, json_sprintf("[… × %" PRIu64 "]", items->count));
}

static void show(Replay *replay, Instance *variable, Cell *cell, Object object, Room room)
{
    const Type *type = object.type;
    bool opens = room.depth < MOST_PARTS && !is_shown_whole(type);
    Items items;
    for (size_t i = 0; i < cell->child_count; i++)
        cell->children[i]->is_seen = false;
    if (opens && type->kind == TYPE_STRUCT) {
        for (size_t i = 0; i < type->count; i++) {
            struct Part part = {.index = i};
            snprintf(part.text, sizeof part.text, ".%s", type->members[i].name);
            show_part(replay, variable, cell, part, member_at(object, i), room);
        }
    } else if (opens && find_items(replay, variable, object, &items)) {
        show_items(replay, variable, cell, object, &items, room);
    } else if (type->kind >= TYPE_STRUCT) {
        set_summary(replay, variable, cell, object, value_json(replay, variable, object));
    } else {
        show_scalar(replay, variable, cell, object);
    }
    for (size_t i = 0; i < cell->child_count; i++)
        if (!cell->children[i]->is_seen)
            remove_item(replay, cell->children[i]);
}

void show_cells(Replay *replay, Instance *variable)
{
    show(replay, variable, root_cell(variable), variable->object, (Room){0, MOST_CELLS});
}

void hide_cells(Replay *replay, Instance *variable)
{
    if (variable->cell)
        hide(replay, variable->cell);
}

void keep_in_view(Replay *replay, const Location *place)
{
    Instance *variable = place->variable;
    Cell *cell = root_cell(variable);
    for (size_t i = 0; i < place->shown_parts && cell->child_count < MOST_CHILDREN; i++) {
        uint64_t *reach = &variable->declaration->reach[i];
        if (replay->is_rehearsal && place->parts[i].index < MOST_ITEMS)
            *reach = MAX(*reach, place->parts[i].index + 1);
        cell = child_cell(cell, &place->parts[i]);
    }
    variable->is_stale |= !cell->value;
}
