/* Finding one's way in the recorded memory: the items of a container, by libstdc++'s layouts, which its ABI fixes; and
 * the name of an address. */
#include <inttypes.h>
#include <stdio.h>

#include "clues/trace/replay.h"

enum { WORD = 8, MOST_SEARCHED = 4000 };

#define LONGEST_CONTAINER (UINT64_C(1) << 32)

static uint64_t word_at(const Replay *replay, uint64_t address, uint64_t place)
{
    return memory_word(&replay->memory, address + WORD * place);
}

/* It has a map of chunks, and then a first and a last iterator: a place, its chunk's ends and its entry in the map. */
static void list_deque(const Replay *replay, uint64_t deque, Items *items)
{
    enum { CHUNK = 512, START = 2, FINISH = 6, BEGIN = 1, END = 2, ENTRY = 3 };
    uint64_t size = items->type->size, per_chunk = MAX(CHUNK / size, 1U), entry = word_at(replay, deque, START + ENTRY);
    uint64_t skipped = (word_at(replay, deque, START) - word_at(replay, deque, START + BEGIN)) / size;
    uint64_t in_last = (word_at(replay, deque, FINISH) - word_at(replay, deque, FINISH + BEGIN)) / size;
    items->count = (word_at(replay, deque, FINISH + ENTRY) - entry) / WORD * per_chunk + in_last - skipped;
    for (uint64_t i = 0; i < MIN(items->count, (uint64_t)MOST_ITEMS); i++)
        items->at[i] = word_at(replay, entry, (skipped + i) / per_chunk) + (skipped + i) % per_chunk * size;
}

static void list_subtree(const Replay *replay, uint64_t node, int depth, Items *items, size_t *listed)
{
    enum { LEFT = 2, RIGHT = 3, VALUE = 4, DEEPEST = 64 };
    if (!node || depth > DEEPEST || *listed == MOST_ITEMS)
        return;
    list_subtree(replay, word_at(replay, node, LEFT), depth + 1, items, listed);
    if (*listed < MOST_ITEMS)
        items->at[(*listed)++] = node + (uint64_t)VALUE * WORD;
    list_subtree(replay, word_at(replay, node, RIGHT), depth + 1, items, listed);
}

static void list_chain(const Replay *replay, uint64_t node, uint64_t links, Items *items)
{
    for (uint64_t i = 0; i < MIN(items->count, (uint64_t)MOST_ITEMS); i++, node = word_at(replay, node, 0))
        items->at[i] = node + MAX(links * WORD, items->type->alignment);
}

/* A parameter only borrows the block. */
static bool find_block(const Replay *replay, const Instance *variable, uint64_t address, Items *items)
{
    for (size_t i = replay->block_count; !variable->declaration->is_parameter && i-- > 0;) {
        if (replay->blocks[i].start == address) {
            items->first = address;
            items->count = (replay->blocks[i].end - address) / items->type->size;
            return true;
        }
    }
    return false;
}

bool find_items(const Replay *replay, const Instance *variable, Object object, Items *items)
{
    const Type *type = object.type;
    uint64_t address = object.address;
    size_t listed = 0;
    if (!type->element || type->element->size == 0 || (type->kind != TYPE_ARRAY && is_unset(replay, variable, object)))
        return false;
    *items = (Items){.type = type->element};
    switch (type->kind) {
    case TYPE_POINTER:
        return find_block(replay, variable, word_at(replay, address, 0), items);
    case TYPE_ARRAY:
        items->first = address;
        items->count = type->count;
        break;
    case TYPE_STRING:
        items->first = word_at(replay, address, 0);
        items->count = word_at(replay, address, 1);
        break;
    case TYPE_VECTOR:
        items->first = word_at(replay, address, 0);
        items->count = (word_at(replay, address, 1) - items->first) / items->type->size;
        break;
    case TYPE_DEQUE:
        list_deque(replay, address, items);
        break;
    case TYPE_LIST:
        items->count = word_at(replay, address, 2);
        list_chain(replay, word_at(replay, address, 0), 2, items);
        break;
    case TYPE_TREE:
        items->count = word_at(replay, address, 5);
        list_subtree(replay, word_at(replay, address, 2), 0, items, &listed);
        return listed == MIN(items->count, (uint64_t)MOST_ITEMS);
    case TYPE_HASH:
        items->count = word_at(replay, address, 3);
        list_chain(replay, word_at(replay, address, 2), 1, items);
        break;
    default:
        return false;
    }
    return items->count < LONGEST_CONTAINER;
}

Object item_at(const Items *items, uint64_t index)
{
    return (Object){items->type,
                    items->first ? items->first + index * items->type->size : items->at[index % MOST_ITEMS]};
}

Object member_at(Object object, size_t index)
{
    return (Object){object.type->members[index].type, object.address + object.type->members[index].offset};
}

bool is_shown_whole(const Type *type)
{
    return type->is_adaptor || (type->kind >= TYPE_STRING && type->kind != TYPE_VECTOR && !type->is_map);
}

typedef struct {
    const Replay *replay;
    uint64_t address, size;
    bool looks_in_heap;
    int searched;
    Location *place;
} Lookup;

static bool look_inside(Lookup *lookup, Object object);

static bool look_in_part(Lookup *lookup, Object whole, Object part, struct Part name)
{
    Location *place = lookup->place;
    size_t count = place->part_count, shown = place->shown_parts;
    if (count == MOST_PARTS)
        return false;
    place->parts[place->part_count++] = name;
    place->shown_parts += shown == count && !is_shown_whole(whole.type);
    if (look_inside(lookup, part))
        return true;
    place->part_count = count;
    place->shown_parts = shown;
    return false;
}

static bool may_hold(const Lookup *lookup, Object object)
{
    return lookup->address - object.address < object.type->size || (lookup->looks_in_heap && object.type->uses_heap);
}

static bool look_in_item(Lookup *lookup, Object whole, const Items *items, uint64_t index)
{
    Object item = item_at(items, index);
    struct Part name = {.index = index};
    if (!may_hold(lookup, item))
        return false;
    snprintf(name.text, sizeof name.text, "[%" PRIu64 "]", index);
    if (whole.type->is_map) {
        name = key_part(lookup->replay, lookup->place->variable, item);
        item = member_at(item, 1);
    }
    return look_in_part(lookup, whole, item, name);
}

static bool look_in_items(Lookup *lookup, Object whole, const Items *items)
{
    uint64_t index = (lookup->address - items->first) / items->type->size;
    if (items->first && index < items->count)
        return look_in_item(lookup, whole, items, index);
    if (items->first && !(lookup->looks_in_heap && items->type->uses_heap))
        return false;
    uint64_t count = items->first ? items->count : MIN(items->count, (uint64_t)MOST_ITEMS);
    for (uint64_t i = 0; i < count && lookup->searched++ < MOST_SEARCHED; i++)
        if (look_in_item(lookup, whole, items, i))
            return true;
    return false;
}

static bool look_inside(Lookup *lookup, Object object)
{
    const Type *type = object.type;
    Items items;
    if (!may_hold(lookup, object))
        return false;
    bool is_wanted = object.address == lookup->address && type->size == lookup->size;
    for (size_t i = 0; !is_wanted && type->kind == TYPE_STRUCT && i < type->count; i++) {
        struct Part name = {.index = i};
        snprintf(name.text, sizeof name.text, ".%s", type->members[i].name);
        if (look_in_part(lookup, object, member_at(object, i), name))
            return true;
    }
    if (!is_wanted && find_items(lookup->replay, lookup->place->variable, object, &items) &&
        look_in_items(lookup, object, &items))
        return true;
    lookup->place->object = object;
    return is_wanted ||
           (lookup->address - object.address < type->size && type->kind != TYPE_STRUCT && type->kind != TYPE_ARRAY);
}

bool locate(const Replay *replay, uint64_t address, uint64_t size, Location *place)
{
    for (int in_heap = 0; in_heap <= is_in_heap(address); in_heap++) {
        for (size_t i = 0; i < replay->variable_count; i++) {
            Instance *variable = &replay->variables[i];
            Lookup lookup = {replay, address, size, in_heap, 0, place};
            if (!variable->object.type || !variable->is_in_scope || variable->is_destroyed ||
                !may_hold(&lookup, variable->object))
                continue;
            *place = (Location){.variable = variable};
            if (look_inside(&lookup, variable->object))
                return true;
        }
    }
    return false;
}

struct Part key_part(const Replay *replay, const Instance *variable, Object entry)
{
    struct Part part = {.index = UINT64_MAX};
    SCOPED Buffer key = {0};
    put_object(replay, variable, member_at(entry, 0), &key);
    if (key.length + 2 < sizeof part.text)
        snprintf(part.text, sizeof part.text, "[%s]", buffer_text(&key));
    else
        snprintf(part.text, sizeof part.text, "[… %" PRIx64 "]", entry.address);
    return part;
}

void put_location(const Location *place, Buffer *out)
{
    put(out, place->variable->declaration->name);
    for (size_t i = 0; i < place->part_count; i++)
        put(out, place->parts[i].text);
}
