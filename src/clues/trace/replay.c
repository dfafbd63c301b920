#include "clues/trace/replay.h"

#include <stdio.h>

#include "base/memory.h"

enum { LONGEST_ACCESS = 16, LONGEST_KEPT_IN_VIEW = 128 };

#define LONGEST_FILL (UINT64_C(1) << 31)

int add_to_recording(Replay *replay, const char *list, json_t *entry)
{
    json_t *entries = json_object_get(replay->recording, list);
    json_array_append_new(entries, entry);
    return (int)json_array_size(entries) - 1;
}

static void push_frame(Replay *replay, uint64_t pc, uint64_t base, int line)
{
    Function *function = function_at(replay->info, pc);
    int caller = replay->frame_count > 0 ? top_frame(replay)->id : 0;
    int id = add_to_recording(replay, "frames", json_pack("[oi]", name_json(function ? function->name : ""), caller));
    APPEND(replay->frames, replay->frame_count, replay->frame_capacity) =
        (CallFrame){function, base, id, line, line, .test = -1, .first_variable = replay->variable_count};
    if (function || replay->frame_count == 1)
        add_variables(replay, function ? &function->variables : &replay->info->globals);
    follow_scopes(replay, pc);
}

static void pop_frame(Replay *replay)
{
    if (replay->frame_count == 1)
        return;
    show_variables(replay);
    drop_variables(replay, top_frame(replay)->first_variable);
    replay->frame_count--;
}

static void start_step(Replay *replay, const Event *event)
{
    if (step_number(replay) >= 0)
        show_variables(replay);
    replay->step = json_pack("{si si s[]}", "line", (int)event->a, "frame", top_frame(replay)->id, "changes");
    add_to_recording(replay, "steps", replay->step);
    replay->has_strayed = false;
    top_frame(replay)->call.write = 0;
}

static void note_streams(Replay *replay, const Event *event)
{
    if (event->a > replay->read)
        json_object_set_new(replay->step, "read", json_integer((json_int_t)event->a));
    if (event->b > replay->printed)
        json_object_set_new(replay->step, "printed", json_integer((json_int_t)event->b));
    replay->read = event->a;
    replay->printed = event->b;
}

/* The gap is a step of its own, which has all that changed in it. */
static void start_gap(Replay *replay, const Event *event)
{
    while (replay->frame_count > 1)
        pop_frame(replay);
    start_step(replay, &(Event){.a = 0});
    json_object_set_new(replay->step, "gap", json_integer((json_int_t)event->a));
    replay->gap = replay->last_change = top_frame(replay)->call.write =
        add_write(replay, HOW_LEFT_OUT, &(Flow){.is_lost = true});
    replay->block_count = 0;
    for (int holder = 0; holder < HOLDERS; holder++)
        replay->flows[holder] = (Flow){.is_lost = true};
}

/* Two calls of one function are told apart by their arguments. */
static void label_call(Replay *replay)
{
    CallFrame *frame = top_frame(replay);
    SCOPED Buffer arguments = {0};
    for (size_t i = frame->first_variable; i < replay->variable_count; i++) {
        const Instance *variable = &replay->variables[i];
        if (!variable->declaration->is_parameter || !variable->object.type ||
            strcmp(variable->declaration->name, "this") == 0)
            continue;
        put(&arguments, arguments.length > 0 ? ", " : "");
        if (variable->object.type->kind <= TYPE_REAL)
            put_object(replay, variable, variable->object, &arguments);
        else
            put(&arguments, "…");
    }
    if (frame->function && strlen(frame->function->name) + arguments.length + 2 < sizeof frame->label)
        sprintf(frame->label, "%s(%s)", frame->function->name, buffer_text(&arguments));
}

static void leave(Replay *replay, const Event *event)
{
    const Function *function = top_frame(replay)->function;
    const Type *type = function ? function->result : NULL;
    if (type && type->kind != TYPE_HIDDEN && type->kind <= TYPE_REAL && type->size <= sizeof event->a) {
        SCOPED Buffer text = {0};
        Flow *flow = &replay->flows[type->kind == TYPE_REAL ? XMM0 : RAX];
        put_scalar(type, type->kind == TYPE_REAL ? &event->b : &event->a, &text);
        json_auto_t *value = json_string(text.data);
        *flow = flow_of_result(replay, value, flow);
        json_object_set(replay->step, "returns",
                        replay->writes[replay->write_count - 1].is_unset ? json_null() : value);
    }
    pop_frame(replay);
}

/* What the program read must be what the replay has there, or a write has been missed. */
static bool read_agrees(const Replay *replay, const Event *event, uint32_t size)
{
    uint64_t known = 0;
    Location place;
    memory_read(&replay->memory, event->a, &known, MIN(size, sizeof known));
    return known == event->b || !locate(replay, event->a, 0, &place);
}

static void note_call(Replay *replay, const Site *site, const Event *event, const unsigned char *payload)
{
    LibraryCall *call = &top_frame(replay)->call;
    *call = (LibraryCall){*site, .stack = event->a, .read = replay->read, .printed = replay->printed};
    memcpy(call->arguments, payload, MIN(event->size, sizeof call->arguments));
    start_call(replay);
}

static bool reach_site(Replay *replay, const Event *event, const unsigned char *payload)
{
    if (event->site >= replay->sites->count || !replay->step)
        return false;
    const Site *site = &replay->sites->at[event->site];
    if (site->kind == SITE_ENTER) {
        push_frame(replay, event->pc, event->a, (int)(site->detail % CALL_IS_MAIN));
        top_frame(replay)->is_in_prologue = true;
        json_object_set_new(replay->step, "frame", json_integer(top_frame(replay)->id));
    }
    CallFrame *frame = top_frame(replay);
    if (site->kind == SITE_LINE && site->detail > 0) {
        frame->last_line = frame->line;
        frame->line = (int)site->detail;
        if (frame->is_in_prologue)
            label_call(replay);
        frame->is_in_prologue = false;
    }
    follow_scopes(replay, event->pc);
    replay->stores_scratch = site->writes_scratch;
    if (site->reads_scratch) {
        replay->flows[MEMORY] = replay->scratch;
    } else if (site->kind == SITE_READ || site->kind == SITE_UPDATE) {
        if (!read_agrees(replay, event, site->detail))
            return false;
        replay->flows[MEMORY] = read_memory(replay, event->a, site->detail);
    } else if (site->kind == SITE_CALL) {
        note_call(replay, site, event, payload);
    } else if (site->kind == SITE_RETURN) {
        finish_call(replay, event->a);
        show_variables(replay);
        replay->flows[RAX].line = replay->flows[XMM0].line = frame->line;
        frame->call = (LibraryCall){.read = replay->read};
    } else if (site->kind == SITE_LEAVE) {
        leave(replay, event);
    }
    for (size_t i = 0; i < site->move_count; i++)
        make_move(replay, &replay->sites->moves[site->first_move + i]);
    return true;
}

static void note_library_change(Replay *replay, const Event *event, const unsigned char *payload)
{
    WriteId write = replay->step ? write_of_call(replay) : 0;
    uint64_t size = event->kind == EVENT_FILLED ? MIN(event->b, LONGEST_FILL) : event->size;
    Location place;
    if (event->kind == EVENT_FILLED)
        memory_fill(&replay->memory, event->a, size, event->size > 0 ? *payload : 0, write);
    else
        memory_change(&replay->memory, event->a, payload, event->size, write);
    note_change(replay, event->a, size);
    /* Text that is read or copied into an array is worth seeing, though the program may use none of its cells. */
    for (uint64_t at = event->a; write && at < event->a + MIN(size, (uint64_t)LONGEST_KEPT_IN_VIEW); at++)
        if (memory_writer(&replay->memory, at, 1) == write &&
            isgraph((unsigned char)memory_word(&replay->memory, at)) && locate(replay, at, 0, &place) &&
            place.object.type->kind == TYPE_CHAR)
            keep_in_view(replay, &place);
}

static bool follow_event(Replay *replay, const Event *event, const unsigned char *payload)
{
    switch (event->kind) {
    case EVENT_STEP:
        start_step(replay, event);
        return true;
    case EVENT_STREAMS:
        note_streams(replay, event);
        return true;
    case EVENT_GAP:
        start_gap(replay, event);
        return true;
    case EVENT_FRAME:
        push_frame(replay, event->pc, event->a, (int)event->b);
        json_object_set_new(replay->step, "frame", json_integer(top_frame(replay)->id));
        return true;
    case EVENT_UNWIND:
        pop_frame(replay);
        return true;
    case EVENT_SITE:
        return reach_site(replay, event, payload);
    case EVENT_STORED:
        if (replay->stores_scratch) {
            replay->scratch = replay->flows[MEMORY];
            return true;
        }
        write_memory(replay, event->a, payload, MIN(event->size, (uint32_t)LONGEST_ACCESS), &replay->flows[MEMORY]);
        show_variables(replay);
        return true;
    case EVENT_CHANGED:
    case EVENT_FILLED:
        note_library_change(replay, event, payload);
        return true;
    case EVENT_FRESH:
        memory_fill(&replay->memory, event->a, MIN(event->b, LONGEST_FILL), UNSET_BYTE, 0);
        note_change(replay, event->a, event->b);
        return true;
    default:
        return false;
    }
}

static bool follow_events(Replay *replay, Span events)
{
    while (span_length(events) >= sizeof(Event)) {
        Event event;
        memcpy(&event, events.at, sizeof event);
        events.at += sizeof event;
        size_t length = ((size_t)event.size + 7) / 8 * 8;
        if (length > span_length(events) || !follow_event(replay, &event, (const unsigned char *)events.at) ||
            memory_is_overloaded(&replay->memory))
            return false;
        events.at += length;
    }
    show_variables(replay);
    return replay->step != NULL;
}

static json_t *replay_once(Span events, const Sites *sites, DebugInfo *info, Span output, bool is_rehearsal)
{
    Replay *replay = duplicate(&(Replay){sites, info, output, .is_rehearsal = is_rehearsal}, sizeof *replay);
    json_t *recording = replay->recording = json_pack("{s[] s[] s[] s[] s[] s[] s[]}", "frames", "variables", "cells",
                                                      "steps", "readings", "writes", "tests");
    replay->flows[LOST].is_lost = true;
    APPEND(replay->writes, replay->write_count, replay->write_capacity) = (Write){.step = -1};
    push_frame(replay, 0, 0, 0);
    if (!follow_events(replay, events)) {
        json_decref(recording);
        recording = NULL;
    }
    drop_variables(replay, 0);
    free(replay->variables);
    free(replay->frames);
    free(replay->writes);
    free(replay->blocks);
    memory_free(&replay->memory);
    arena_free(&replay->arena);
    free(replay);
    return recording;
}

json_t *replay_log(Span events, const Sites *sites, DebugInfo *info, Span output)
{
    json_t *rehearsal = replay_once(events, sites, info, output, true);
    if (!rehearsal)
        return NULL;
    json_decref(rehearsal);
    return replay_once(events, sites, info, output, false);
}
