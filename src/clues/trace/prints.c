/* Which value each piece of the output came from. */
#include "clues/trace/replay.h"

enum { LONGEST_FORMAT = 256, LONGEST_FOLLOWED = 200, REAL_ARGUMENTS = 8 };

static void add_print(Replay *replay, uint64_t start, uint64_t end, const Flow *flow)
{
    if (start < end)
        json_object_update_new(write_json(replay, add_write(replay, HOW_PRINTED, flow)),
                               json_pack("{sI sI}", "start", (json_int_t)start, "end", (json_int_t)end));
}

/* Each character of a variable has its own origin. Any padding lies around them. */
static void print_text(Replay *replay, uint64_t start, uint64_t end, uint64_t address, const Flow *pointer)
{
    Location place;
    Items items;
    if (locate(replay, address, 0, &place) && place.object.type->kind == TYPE_STRING &&
        find_items(replay, place.variable, place.object, &items))
        address = items.first;
    bool is_literal =
        is_in_heap(address) && !locate(replay, address, 0, &place) && memory_writer(&replay->memory, address, 1) == 0;
    for (uint64_t at = start; !is_literal && at < MIN(end, start + LONGEST_FOLLOWED); at++) {
        if ((char)memory_word(&replay->memory, address + at - start) != replay->output.at[at])
            break;
        Flow flow = read_memory(replay, address + at - start, 1);
        add_print(replay, at, at + 1, &flow);
    }
    add_print(replay, start, end, is_literal ? pointer : &(Flow){.is_lost = true});
}

typedef struct {
    uint64_t at, end; /* in the output */
    size_t next_whole, next_real;
} Printing;

/* A conversion's text ends where the format's next literal text starts. Returns false if that cannot be told. */
static bool find_end(const Replay *replay, const Printing *printing, char conversion, const char *rest, uint64_t *end)
{
    const char *output = replay->output.at;
    size_t literal = strcspn(rest, "%");
    uint64_t from = printing->at;
    while (conversion != 's' && conversion != 'c' && from < printing->end && output[from] == ' ')
        from++;
    from = MIN(from + (conversion != 's'), printing->end);
    const char *found = memmem(output + from, printing->end - from, rest, literal);
    if (!rest[literal] && printing->end - printing->at >= literal)
        *end = printing->end - literal;
    else if (found && (literal > 0 || conversion == 'c'))
        *end = (uint64_t)(found - output);
    else
        return false;
    return true;
}

static void print_argument(Replay *replay, Printing *printing, char conversion, uint64_t end)
{
    bool is_real = strchr("aAeEfFgG", conversion) != NULL;
    size_t place = is_real ? printing->next_real++ : printing->next_whole++;
    Flow flow = {.is_lost = true};
    if (place < (is_real ? REAL_ARGUMENTS : ARGUMENTS))
        flow = replay->flows[(is_real ? XMM0 : RDI) + place];
    else if (!is_real)
        flow = read_memory(replay, top_frame(replay)->call.stack + 8 * (place - ARGUMENTS), 8);
    if (conversion == 's')
        print_text(replay, printing->at, end, argument_value(replay, place), &flow);
    else
        add_print(replay, printing->at, end, &flow);
    printing->at = end;
}

/* It gives up at a long double, a star or a numbered argument. */
static void print_formatted(Replay *replay, Printing *printing, uint64_t address)
{
    char format[LONGEST_FORMAT + 1] = "";
    memory_read(&replay->memory, address, format, LONGEST_FORMAT);
    for (const char *at = format; *at && strlen(format) < LONGEST_FORMAT;) {
        size_t literal = starts_with(at, "%%") ? 1 : strcspn(at, "%");
        uint64_t end = MIN(printing->at + literal, printing->end);
        if (literal > 0) {
            add_print(replay, printing->at, end, &(Flow){.count = 0});
            printing->at = end;
            at += *at == '%' ? 2 : literal;
            continue;
        }
        at += 1 + strspn(at + 1, "0123456789-+ #.hlzjt");
        if (!*at || !strchr("diouxXcsaAeEfFgG", *at) || !find_end(replay, printing, *at, at + 1, &end))
            return;
        print_argument(replay, printing, *at++, end);
    }
}

void note_prints(Replay *replay)
{
    const LibraryCall *call = &top_frame(replay)->call;
    size_t place = (size_t)call->site.callee.argument;
    Printing printing = {call->printed, MIN(replay->printed, (uint64_t)span_length(replay->output)), place + 1, 0};
    Effect effect = call->site.callee.effect;
    if (printing.at >= printing.end)
        return;
    if (effect == DOES_PRINT_FORMAT)
        print_formatted(replay, &printing, call->arguments[place]);
    if (effect == DOES_PRINT_TEXT)
        print_text(replay, printing.at, printing.end, call->arguments[place], &replay->flows[RDI + place]);
    else if (effect == DOES_PRINT_VALUE || effect == DOES_PRINT_REAL)
        add_print(replay, printing.at, printing.end, &replay->flows[effect == DOES_PRINT_REAL ? XMM0 : RDI + place]);
    else
        add_print(replay, printing.at, printing.end, &(Flow){.is_lost = true});
}
