/* Turns the log of a C or C++ run into a recording (see recording.h), by keeping a copy of the program's memory and
 * following each value through the registers. */
#ifndef CLUES_TRACE_REPLAY_H
#define CLUES_TRACE_REPLAY_H

#include "clues/trace/assembly.h"
#include "clues/trace/debug_info.h"
#include "clues/trace/recording.h"

/* Null if the log does not agree with itself. With no sites, the debug information is not used. */
json_t *replay_log(Span events, const Sites *sites, DebugInfo *info, Span output);

/* The rest is for the replay's own files. */

typedef struct {
    const Type *type;
    uint64_t address;
} Object;

enum { MOST_SOURCES = 8, MOST_ITEMS = 64, ARGUMENTS = 6 };

/* The readings that a value was made from, and which of its bytes each gave. */
typedef struct {
    struct FlowPart {
        int reading, offset, size;
    } at[MOST_SOURCES];
    int count;
    int line;      /* where it was worked out */
    bool is_lost;  /* it has some other source too */
    bool is_unset; /* it has one with no name, and no value */
    bool is_input; /* it is just what getchar gave */
} Flow;

typedef struct {
    How how;
    int step;
    uint64_t address;
    Flow flow;
    bool is_unset;
} Write;

/* What is shown of a variable, or of a part of one. */
typedef struct Cell {
    struct Cell *parent, **children;
    size_t child_count, child_capacity;
    char *part; /* [2], ["key"] or .x */
    uint64_t index;
    int id;        /* in the recording, or -1 */
    json_t *value; /* as last told, or null */
    uint64_t address;
    WriteId writer;
    bool is_seen;
} Cell;

/* A variable in one call. */
typedef struct {
    Declaration *declaration;
    Object object; /* its type is null while it has no place */
    int frame, id;
    Cell *cell;
    WriteId born;    /* what was written before this is left over from an earlier round of a loop */
    bool is_exposed; /* a library function may have written to it without changing it */
    bool is_in_scope, has_left_scope, is_visible, is_destroyed;
    bool is_stale; /* its cells may have changed */
} Instance;

typedef struct {
    Site site;
    uint64_t arguments[ARGUMENTS], stack;
    uint64_t read, printed;
    WriteId write; /* for what it changes, or 0 so far */
    Flow flows[2]; /* of the values that its first arguments point to */
} LibraryCall;

typedef struct {
    const Function *function; /* may be null */
    uint64_t base;
    int id, line, last_line, test;
    size_t first_variable;
    bool is_in_prologue, is_testing;
    char label[64]; /* such as f(3, …) */
    LibraryCall call;
} CallFrame;

typedef struct {
    const Sites *sites;
    DebugInfo *info;
    Span output;
    bool is_rehearsal; /* it only finds how far the indices reach */
    json_t *recording, *step;
    Arena arena;
    Memory memory;
    Flow flows[HOLDERS], scratch;
    bool stores_scratch;
    Write *writes; /* by id */
    size_t write_count, write_capacity;
    WriteId gap; /* the write that stands for the steps left out, or 0 */
    WriteId last_change;
    Instance *variables;
    size_t variable_count, variable_capacity;
    CallFrame *frames; /* the first is for the globals */
    size_t frame_count, frame_capacity;
    AddressRange *blocks; /* from malloc and new */
    size_t block_count, block_capacity;
    uint64_t read, printed;
    bool has_strayed; /* in this step */
} Replay;

static inline CallFrame *top_frame(const Replay *replay)
{
    return &replay->frames[replay->frame_count - 1];
}

/* The image and the heap lie low, and the stack and the libraries high. */
static inline bool is_in_heap(uint64_t address)
{
    return address < UINT64_C(1) << 40;
}

static inline int step_number(const Replay *replay)
{
    return (int)json_array_size(json_object_get(replay->recording, "steps")) - 1;
}

/* Takes over the entry, and returns its place in the list. */
int add_to_recording(Replay *replay, const char *list, json_t *entry);

/* objects.c */

typedef struct {
    const Type *type;
    uint64_t count;
    uint64_t first; /* if they lie side by side; or else 0, and these are the first of them: */
    uint64_t at[MOST_ITEMS];
} Items;

typedef struct {
    Instance *variable;
    struct Part {
        char text[48];
        uint64_t index;
    } parts[MOST_PARTS];
    size_t part_count, shown_parts; /* the rest lie inside a cell */
    Object object;
} Location;

/* Returns false if it holds none, or has not been made yet. */
bool find_items(const Replay *replay, const Instance *variable, Object object, Items *items);
Object item_at(const Items *items, uint64_t index);
Object member_at(Object object, size_t index);

/* Whether its items are shown together, as one cell. */
bool is_shown_whole(const Type *type);

/* The smallest part of a variable that has this address, or a larger one that starts there and is of this size. */
bool locate(const Replay *replay, uint64_t address, uint64_t size, Location *place);
struct Part key_part(const Replay *replay, const Instance *variable, Object entry);
void put_location(const Location *place, Buffer *out);

/* values.c */
bool is_unset(const Replay *replay, const Instance *variable, Object object);
void put_scalar(const Type *type, const void *bytes, Buffer *out);
void put_object(const Replay *replay, const Instance *variable, Object object, Buffer *out);

/* Text, or JSON's null if it is unset. */
json_t *value_json(const Replay *replay, const Instance *variable, Object object);

/* variables.c */
void add_variables(Replay *replay, Declarations *declarations);
void drop_variables(Replay *replay, size_t first);
void follow_scopes(Replay *replay, uint64_t pc);
void note_change(Replay *replay, uint64_t address, uint64_t size);
void show_variables(Replay *replay);

/* cells.c */
void show_cells(Replay *replay, Instance *variable);
void hide_cells(Replay *replay, Instance *variable);

/* It is shown from now on, however far its indices lie. */
void keep_in_view(Replay *replay, const Location *place);
void free_cell(Cell *cell);

/* flows.c */
void make_move(Replay *replay, const Move *move);
void join_flow(Flow *flow, const Flow *more);
Flow read_memory(Replay *replay, uint64_t address, uint64_t size);

/* The bytes may be null, if the memory has them already. */
void write_memory(Replay *replay, uint64_t address, const unsigned char *bytes, uint64_t size, const Flow *flow);
WriteId add_write(Replay *replay, How how, const Flow *flow);
json_t *write_json(const Replay *replay, WriteId write);
Flow flow_of_result(Replay *replay, json_t *value, const Flow *flow);

/* calls.c */
void start_call(Replay *replay);
WriteId write_of_call(Replay *replay);
void finish_call(Replay *replay, uint64_t result);

/* Of the library call under way. Real numbers are not counted. */
uint64_t argument_value(const Replay *replay, size_t place);

/* prints.c */
void note_prints(Replay *replay);

#endif
