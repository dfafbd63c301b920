/* Where each value comes from. A read of a variable starts a flow, registers and nameless memory carry it, and a write
 * to a variable ends it. An address is no source: a[i] comes from that cell, and not from i. */
#include "base/memory.h"
#include "clues/trace/replay.h"

enum { WHOLE = 16 }; /* bytes: a source that may have given any of them */

static const json_t *reading_at(const Replay *replay, int reading)
{
    return json_array_get(json_object_get(replay->recording, "readings"), (size_t)reading);
}

static void add_source(Flow *flow, struct FlowPart source)
{
    for (int i = 0; i < flow->count; i++)
        if (flow->at[i].reading == source.reading)
            return;
    if (flow->count < MOST_SOURCES)
        flow->at[flow->count++] = source;
    else
        flow->is_lost = true;
}

void join_flow(Flow *flow, const Flow *more)
{
    for (int i = 0; i < more->count; i++)
        add_source(flow, (struct FlowPart){more->at[i].reading, 0, WHOLE});
    flow->is_lost |= more->is_lost;
    flow->is_unset |= more->is_unset;
}

/* Adds the sources of some bytes of a value, for a place that starts at the first of those. */
static void add_slice(Flow *flow, const Flow *whole, int64_t offset, uint64_t size)
{
    for (int i = 0; i < whole->count; i++) {
        struct FlowPart source = whole->at[i];
        int64_t start = source.offset - offset;
        if (start < (int64_t)size && start + source.size > 0)
            add_source(flow, (struct FlowPart){source.reading, (int)start, source.size});
    }
    flow->is_lost |= whole->is_lost;
    flow->is_unset |= whole->is_unset;
}

static json_t *sources_json(const Flow *flow)
{
    json_t *readings = json_array();
    for (int i = 0; i < flow->count; i++)
        json_array_append_new(readings, json_integer(flow->at[i].reading));
    return readings;
}

/* The parts of one condition count together. */
static void note_test(Replay *replay, const Flow *flow)
{
    CallFrame *frame = top_frame(replay);
    json_t *last = json_array_get(json_object_get(replay->recording, "tests"), (size_t)frame->test);
    if (flow->count == 0 && !flow->is_lost)
        return;
    if (last && number_at(last, "step") == step_number(replay) && frame->is_testing) {
        json_auto_t *more = sources_json(flow);
        json_array_extend(json_object_get(last, "from"), more);
        return;
    }
    frame->is_testing = true;
    frame->test = add_to_recording(
        replay, "tests",
        json_pack("{si si so}", "step", step_number(replay), "line", frame->line, "from", sources_json(flow)));
}

void make_move(Replay *replay, const Move *move)
{
    Flow flow = {.count = 0};
    for (int holder = 0; holder < HOLDERS; holder++) {
        if (!(move->sources >> holder & 1))
            continue;
        if (move->is_copy)
            flow = replay->flows[holder];
        else
            join_flow(&flow, &replay->flows[holder]);
    }
    if (!move->is_copy || flow.line == 0)
        flow.line = top_frame(replay)->line;
    replay->flows[move->target] = flow;
    if (move->target == TESTED)
        note_test(replay, &flow);
}

/* A library function may write a value that is there already, and then nothing shows it. */
static int origin_of(const Replay *replay, const Location *place, bool has_value)
{
    WriteId writer = memory_writer(&replay->memory, place->object.address, place->object.type->size);
    bool is_half_read = writer >= place->variable->born && replay->writes[writer].how == HOW_INPUT;
    if (!has_value && !replay->writes[writer].is_unset && !is_half_read)
        return writer > 0 && writer < place->variable->born ? DECLARED_ANEW : NEVER_WRITTEN;
    if (writer <= replay->gap && (replay->gap > 0 || place->variable->is_exposed))
        return ORIGIN_LOST;
    return (int)writer - 1;
}

static int add_reading(Replay *replay, const Location *place)
{
    SCOPED Buffer name = {0};
    put_location(place, &name);
    json_t *value = value_json(replay, place->variable, place->object);
    int origin = origin_of(replay, place, !json_is_null(value));
    keep_in_view(replay, place);
    return add_to_recording(replay, "readings", json_pack("[ooi]", name_json(name.data), value, origin));
}

static void note_unset_read(Replay *replay, int reading)
{
    if (json_is_null(json_array_get(reading_at(replay, reading), 1)) && !json_object_get(replay->recording, "unset"))
        json_object_set_new(
            replay->recording, "unset",
            json_pack("{si si si}", "step", step_number(replay), "line", top_frame(replay)->line, "reading", reading));
}

static void read_nameless(const Replay *replay, uint64_t address, uint64_t at, uint64_t size, Flow *flow)
{
    WriteId writer = memory_writer(&replay->memory, at, 1);
    const Write *write = &replay->writes[writer];
    if (writer > replay->gap && write->how != HOW_LIBRARY && write->how != HOW_INPUT)
        add_slice(flow, &write->flow, (int64_t)(address - write->address), size);
    else if (at == address)
        flow->is_lost |= writer > 0 || !is_in_heap(at);
}

/* After a stray index, what is read may lie in any variable, so it is given no name. */
Flow read_memory(Replay *replay, uint64_t address, uint64_t size)
{
    Flow flow = {.is_lost = replay->has_strayed};
    Location place;
    bool is_named = false;
    for (uint64_t at = address; !replay->has_strayed && at < address + size;) {
        if (!locate(replay, at, 0, &place) || place.object.type->kind >= TYPE_STRING) {
            read_nameless(replay, address, at++, size, &flow);
            continue;
        }
        int reading = add_reading(replay, &place);
        add_source(&flow,
                   (struct FlowPart){reading, (int)(place.object.address - address), (int)place.object.type->size});
        if (place.object.type->size >= size)
            note_unset_read(replay, reading);
        at = place.object.address + place.object.type->size;
        is_named = true;
    }
    flow.is_unset |=
        !is_named && size >= 4 && (uint32_t)memory_word(&replay->memory, address) == UNSET_BYTE * 0x01010101U;
    return flow;
}

json_t *write_json(const Replay *replay, WriteId write)
{
    return json_array_get(json_object_get(replay->recording, "writes"), write - 1);
}

/* An argument is stored by the function that gets it, but it is the caller's line that gives it. */
WriteId add_write(Replay *replay, How how, const Flow *flow)
{
    const CallFrame *frame = top_frame(replay) - (how == HOW_ARGUMENT);
    Write write = {how, step_number(replay), 0, *flow, flow->is_unset};
    for (int i = 0; i < flow->count; i++)
        write.is_unset |= json_is_null(json_array_get(reading_at(replay, flow->at[i].reading), 1));
    APPEND(replay->writes, replay->write_count, replay->write_capacity) = write;
    add_to_recording(replay, "writes",
                     json_pack("{si si si so sb si}", "how", how, "step", write.step, "line", frame->line, "from",
                               sources_json(flow), "lost", flow->is_lost, "test", frame->test));
    return (WriteId)replay->write_count - 1;
}

static How how_of(const Replay *replay, const Location *place, const Flow *flow)
{
    if (place->variable->declaration->is_parameter && top_frame(replay)->is_in_prologue)
        return HOW_ARGUMENT;
    return flow->is_input ? HOW_INPUT : HOW_ASSIGNED;
}

void write_memory(Replay *replay, uint64_t address, const unsigned char *bytes, uint64_t size, const Flow *flow)
{
    Location place;
    for (uint64_t at = address, end; at < address + size; at = end) {
        bool is_named = locate(replay, at, 0, &place) && place.object.type->kind < TYPE_STRING;
        end = is_named ? MIN(place.object.address + place.object.type->size, address + size) : address + size;
        Flow part = {.count = 0};
        add_slice(&part, flow, (int64_t)(at - address), end - at);
        int old = is_named && bytes ? add_reading(replay, &place) : -1;
        if (is_named && bytes)
            show_variables(replay);
        else if (is_named)
            keep_in_view(replay, &place);
        WriteId write = add_write(replay, is_named ? how_of(replay, &place, flow) : HOW_ASSIGNED, &part);
        replay->writes[write].address = at;
        replay->last_change = write;
        top_frame(replay)->is_testing &= !is_named;
        json_object_set_new(write_json(replay, write), "old", json_integer(old));
        if (bytes)
            memory_change(&replay->memory, at, bytes + (at - address), (size_t)(end - at), write);
        memory_set_writer(&replay->memory, at, end - at, write);
        note_change(replay, at, end - at);
    }
}

/* A function returns at its closing brace, which tells a learner nothing. */
Flow flow_of_result(Replay *replay, json_t *value, const Flow *flow)
{
    const CallFrame *frame = top_frame(replay);
    WriteId write = add_write(replay, HOW_RETURNED, flow);
    if (flow->line > 0)
        json_object_set_new(write_json(replay, write), "line", json_integer(flow->line));
    json_t *reading =
        json_pack("[oOi]", *frame->label ? name_json(frame->label) : json_sprintf("%s(…)", frame->function->name),
                  replay->writes[write].is_unset ? json_null() : value, (int)write - 1);
    return (Flow){{{add_to_recording(replay, "readings", reading), 0, WHOLE}}, .count = 1};
}
