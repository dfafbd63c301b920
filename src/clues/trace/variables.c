/* Which variables there are at each moment of a replay, and where they lie. */
#include "base/memory.h"
#include "clues/trace/replay.h"

void add_variables(Replay *replay, Declarations *declarations)
{
    for (size_t i = 0; i < declarations->count; i++) {
        APPEND(replay->variables, replay->variable_count, replay->variable_capacity) =
            (Instance){&declarations->at[i], .frame = top_frame(replay)->id, .id = -1, .is_stale = true};
    }
}

void drop_variables(Replay *replay, size_t first)
{
    while (replay->variable_count > first)
        free_cell(replay->variables[--replay->variable_count].cell);
}

/* Null until its lengths have been worked out. */
static const Type *with_lengths(Replay *replay, const Type *type, const Type *known)
{
    if (!type->is_variable)
        return type;
    Type array = *type;
    array.element = with_lengths(replay, type->element, known ? known->element : NULL);
    if (type->last_index.count > 0 &&
        !work_out(type->last_index, &replay->memory, top_frame(replay)->base, &array.count))
        return NULL;
    array.count += type->last_index.count > 0;
    if (!array.element || __builtin_mul_overflow(array.count, array.element->size, &array.size) ||
        array.size > INT32_MAX)
        return NULL;
    if (known && known->count == array.count && known->element == array.element)
        return known;
    return memcpy(arena_allocate(&replay->arena, sizeof array), &array, sizeof array);
}

static void find_object(Replay *replay, Instance *variable)
{
    Object object = {with_lengths(replay, variable->declaration->type, variable->object.type), 0};
    if (!work_out(variable->declaration->place, &replay->memory, top_frame(replay)->base, &object.address))
        object.type = NULL;
    variable->is_stale |= object.type != variable->object.type || object.address != variable->object.address;
    variable->object = object;
}

/* The place of the range of its scope that has this address, or -1. */
static int range_with(const Declaration *declaration, uint64_t pc)
{
    for (size_t i = 0; i < declaration->range_count; i++)
        if (pc >= declaration->scope[i].start && pc < declaration->scope[i].end)
            return (int)i;
    return declaration->range_count > 0 ? -1 : 0;
}

static void start_afresh(Replay *replay, Instance *variable)
{
    variable->born = (WriteId)replay->write_count;
    variable->is_exposed = variable->is_destroyed = false;
    variable->is_stale = true;
}

/* A block's code may be in several pieces. Only a way in through the first is a new round. */
void follow_scopes(Replay *replay, uint64_t pc)
{
    const CallFrame *frame = top_frame(replay);
    for (size_t i = frame->first_variable; i < replay->variable_count; i++) {
        Instance *variable = &replay->variables[i];
        const Declaration *declaration = variable->declaration;
        int range = range_with(declaration, pc);
        bool returns = range == 0 && !variable->is_in_scope && variable->has_left_scope;
        if (returns || (variable->is_destroyed && frame->line == declaration->line && frame->line < frame->last_line))
            start_afresh(replay, variable);
        variable->has_left_scope |= variable->is_in_scope && range < 0;
        variable->is_in_scope = range >= 0;
        if (variable->is_in_scope)
            find_object(replay, variable);
        bool is_declared = variable->is_visible || replay->frame_count == 1 || declaration->is_parameter ||
                           frame->line >= declaration->line;
        bool was_visible = variable->is_visible;
        variable->is_visible = variable->is_in_scope && variable->object.type && !variable->is_destroyed && is_declared;
        variable->is_stale |= variable->is_visible != was_visible;
    }
}

void note_change(Replay *replay, uint64_t address, uint64_t size)
{
    for (size_t i = 0; i < replay->variable_count; i++) {
        Instance *variable = &replay->variables[i];
        Object object = variable->object;
        if (object.type && ((address < object.address + object.type->size && object.address < address + size) ||
                            (object.type->uses_heap && is_in_heap(address))))
            variable->is_stale = true;
    }
}

void show_variables(Replay *replay)
{
    for (size_t i = 0; !replay->is_rehearsal && i < replay->variable_count; i++) {
        Instance *variable = &replay->variables[i];
        if (variable->is_stale && variable->is_visible && !variable->is_destroyed)
            show_cells(replay, variable);
        else if (variable->is_stale)
            hide_cells(replay, variable);
        variable->is_stale = false;
    }
}
