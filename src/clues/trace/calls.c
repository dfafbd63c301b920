/* Where the values come from that a library function writes or returns, as far as library.c knows it. */
#include "base/memory.h"
#include "clues/trace/replay.h"

enum { LONGEST_FOLLOWED = 512 }; /* bytes that are followed cell by cell */

#define LONGEST_RANGE (UINT64_C(1) << 31)

static const Flow UNKNOWN = {.is_lost = true};

uint64_t argument_value(const Replay *replay, size_t place)
{
    const LibraryCall *call = &top_frame(replay)->call;
    return place < ARGUMENTS ? call->arguments[place]
                             : memory_word(&replay->memory, call->stack + 8 * (place - ARGUMENTS));
}

WriteId write_of_call(Replay *replay)
{
    LibraryCall *call = &top_frame(replay)->call;
    if (!call->write)
        call->write = add_write(replay, replay->read > call->read ? HOW_INPUT : HOW_LIBRARY, &UNKNOWN);
    replay->last_change = call->write;
    return call->write;
}

static uint64_t size_of_scalar(const Replay *replay, uint64_t address)
{
    Location place;
    return locate(replay, address, 0, &place) && place.object.type->kind < TYPE_STRUCT ? place.object.type->size : 0;
}

static Flow read_scalar(Replay *replay, uint64_t address)
{
    uint64_t size = size_of_scalar(replay, address);
    return read_memory(replay, address, size > 0 ? size : 1);
}

static Instance *variable_with(const Replay *replay, uint64_t address)
{
    for (size_t i = 0; i < replay->variable_count; i++) {
        Instance *variable = &replay->variables[i];
        if (variable->is_in_scope && variable->object.type &&
            address - variable->object.address < variable->object.type->size)
            return variable;
    }
    return NULL;
}

static void expose(const Replay *replay, uint64_t address)
{
    Instance *variable = variable_with(replay, address);
    if (variable)
        variable->is_exposed = variable->is_stale = true;
}

void start_call(Replay *replay)
{
    LibraryCall *call = &top_frame(replay)->call;
    Effect effect = call->site.callee.effect;
    for (size_t i = 0; i < COUNT_OF(call->flows) && (effect == DOES_SWAP || effect == DOES_COMPARE); i++)
        call->flows[i] = read_scalar(replay, call->arguments[i]);
    Instance *variable = effect == DOES_DESTROY ? variable_with(replay, call->arguments[0]) : NULL;
    if (variable)
        variable->is_destroyed = variable->is_stale = true;
    if (effect == DOES_STRAY) {
        replay->has_strayed = true;
        json_object_set_new(replay->step, "stray", json_integer((json_int_t)call->arguments[1]));
    }
    /* What the library passes on to the program's own functions is its affair. */
    for (int holder = 0; (effect == DOES_UNKNOWN || effect == DOES_CHANGE_RANGE) && holder < MEMORY; holder++)
        replay->flows[holder] = holder >= RBX && holder < XMM0 ? replay->flows[holder] : UNKNOWN;
}

static void mark_written(Replay *replay, uint64_t address, uint64_t size, WriteId write)
{
    if (size > LONGEST_RANGE)
        return;
    memory_set_writer(&replay->memory, address, size, write);
    note_change(replay, address, size);
}

/* A text's length is not known, so only what changes counts as written. */
static void note_scanned(Replay *replay, uint64_t address)
{
    Location place;
    if (!locate(replay, address, 0, &place))
        return;
    keep_in_view(replay, &place);
    bool is_text = place.object.type->kind == TYPE_CHAR && place.part_count > 0;
    if (is_text || place.object.type->kind >= TYPE_STRUCT)
        expose(replay, address);
    if (place.object.type->kind < TYPE_STRUCT)
        mark_written(replay, address, place.object.type->size, write_of_call(replay));
}

/* A stream that has failed sets nothing. */
static bool has_failed(const Replay *replay, uint64_t stream)
{
    enum { STATE = 32, BAD_OR_FAIL = 5, BASE_IN_ISTREAM = 16 };
    const LibraryCall *call = &top_frame(replay)->call;
    return replay->read == call->read && memory_word(&replay->memory, stream + BASE_IN_ISTREAM + STATE) & BAD_OR_FAIL;
}

static void copy_cells(Replay *replay, uint64_t to, uint64_t from, uint64_t size)
{
    for (uint64_t done = 0, part; done < size; done += part) {
        part = size_of_scalar(replay, to + done);
        Flow flow = part > 0 ? read_memory(replay, from + done, part) : UNKNOWN;
        if (part > 0)
            write_memory(replay, to + done, NULL, part, &flow);
        part = MAX(part, 1U);
    }
}

static void note_appended(Replay *replay, uint64_t container, uint64_t item)
{
    Location place;
    Items items;
    if (!locate(replay, container, 0, &place) || !find_items(replay, place.variable, place.object, &items) ||
        items.count == 0 || (!items.first && items.count > MOST_ITEMS) || items.type->uses_heap ||
        items.type->size > LONGEST_FOLLOWED)
        return;
    copy_cells(replay, item_at(&items, items.count - 1).address, item, items.type->size);
}

static void forget_block(Replay *replay, uint64_t address)
{
    for (size_t i = 0; i < replay->block_count; i++)
        if (replay->blocks[i].start == address)
            replay->blocks[i] = replay->blocks[--replay->block_count];
    note_change(replay, address, 1);
}

static void add_block(Replay *replay, uint64_t address, uint64_t size)
{
    forget_block(replay, address);
    if (address && size <= LONGEST_RANGE)
        APPEND(replay->blocks, replay->block_count, replay->block_capacity) = (AddressRange){address, address + size};
}

/* What realloc adds is not filled, and may look like values. */
static void note_reallocated(Replay *replay, uint64_t old, uint64_t address, uint64_t size)
{
    uint64_t kept = old ? size : 0;
    for (size_t i = 0; i < replay->block_count; i++)
        if (replay->blocks[i].start == old)
            kept = MIN(size, replay->blocks[i].end - old);
    forget_block(replay, old);
    add_block(replay, address, size);
    mark_written(replay, address + kept, size - kept, add_write(replay, HOW_LIBRARY, &(Flow){.is_unset = true}));
}

static void note_writes(Replay *replay, uint64_t result)
{
    const LibraryCall *call = &top_frame(replay)->call;
    const uint64_t *arguments = call->arguments;
    size_t place = (size_t)call->site.callee.argument;
    switch (call->site.callee.effect) {
    case DOES_SCAN_FORMAT:
        for (int i = 0; i < MIN((int)result, MOST_ITEMS); i++)
            note_scanned(replay, argument_value(replay, place + 1 + (size_t)i));
        break;
    case DOES_SCAN_VALUE:
        if (!has_failed(replay, arguments[0]))
            note_scanned(replay, arguments[place]);
        break;
    case DOES_FILL_BYTES:
        mark_written(replay, arguments[0], arguments[2], add_write(replay, HOW_ASSIGNED, &replay->flows[RSI]));
        break;
    case DOES_COPY_BYTES:
        mark_written(replay, arguments[0], arguments[2], write_of_call(replay));
        break;
    case DOES_CHANGE_RANGE:
        mark_written(replay, arguments[0], arguments[1] - arguments[0], write_of_call(replay));
        break;
    case DOES_SWAP:
        for (size_t i = 0; i < 2; i++)
            write_memory(replay, arguments[i], NULL, size_of_scalar(replay, arguments[i]), &call->flows[1 - i]);
        break;
    case DOES_APPEND:
        note_appended(replay, arguments[0], arguments[1]);
        break;
    case DOES_ALLOCATE:
        add_block(replay, result, arguments[0] * (place == 2 ? arguments[1] : 1));
        break;
    case DOES_REALLOCATE:
        note_reallocated(replay, arguments[0], result, arguments[1]);
        break;
    case DOES_FREE:
        forget_block(replay, arguments[0]);
        break;
    case DOES_UNKNOWN:
        for (size_t i = 0; i < 3; i++)
            expose(replay, arguments[i]);
        break;
    default:
        break;
    }
}

/* A text with no end runs on into cells that are not set. */
static Flow flow_of_text(Replay *replay, uint64_t address)
{
    enum { LONGEST_TEXT = 1 << 16 };
    for (uint64_t at = address; at < address + LONGEST_TEXT; at++) {
        unsigned char byte = (unsigned char)memory_word(&replay->memory, at);
        if (byte == 0)
            break;
        if (byte == UNSET_BYTE && (unsigned char)memory_word(&replay->memory, at + 1) == UNSET_BYTE)
            return read_memory(replay, at, 1);
    }
    return UNKNOWN;
}

static Flow flow_of_library_result(Replay *replay)
{
    const LibraryCall *call = &top_frame(replay)->call;
    Effect effect = call->site.callee.effect;
    Flow flow = {.count = 0};
    if (effect == DOES_READ_TEXT)
        return flow_of_text(replay, call->arguments[0]);
    if (effect != DOES_WORK_OUT && effect != DOES_WORK_OUT_REAL)
        return (Flow){.is_lost = true, .is_input = effect == DOES_LOOK && replay->read > call->read};
    for (int i = 0; i < call->site.callee.argument; i++)
        join_flow(&flow, &replay->flows[(effect == DOES_WORK_OUT ? RDI : XMM0) + i]);
    return flow;
}

void finish_call(Replay *replay, uint64_t result)
{
    LibraryCall *call = &top_frame(replay)->call;
    if (call->site.callee.effect == DOES_OWN_CODE)
        return;
    if (replay->printed > call->printed)
        note_prints(replay);
    note_writes(replay, result);
    Flow flow = flow_of_library_result(replay);
    replay->flows[RAX] = replay->flows[RDX] = replay->flows[XMM0] = replay->flows[XMM0 + 1] = flow;
}
