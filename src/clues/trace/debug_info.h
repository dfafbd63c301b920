/* The functions, variables and types of a program's own source, from its DWARF. */
#ifndef CLUES_TRACE_DEBUG_INFO_H
#define CLUES_TRACE_DEBUG_INFO_H

#include <elfutils/libdw.h>

#include "base/arena.h"
#include "clues/trace/memory.h"

typedef enum {
    TYPE_HIDDEN, /* a stream, an iterator, or whatever else is not shown */
    TYPE_SIGNED,
    TYPE_UNSIGNED,
    TYPE_BOOL,
    TYPE_CHAR,
    TYPE_REAL,
    TYPE_POINTER,
    TYPE_REFERENCE,
    TYPE_STRUCT,
    TYPE_ARRAY,
    /* The rest are libstdc++'s. */
    TYPE_STRING,
    TYPE_VECTOR,
    TYPE_BITS, /* vector<bool> */
    TYPE_DEQUE,
    TYPE_LIST,
    TYPE_TREE,
    TYPE_HASH
} TypeKind;

typedef struct {
    Dwarf_Op *operations;
    size_t count;
} DwarfExpression;

typedef struct Type Type;

typedef struct {
    const char *name;
    uint64_t offset;
    const Type *type;
} Member;

struct Type {
    TypeKind kind;
    uint64_t size, alignment, count;
    const Type *element;        /* of a map, the pair */
    Member *members;            /* `count` of them */
    DwarfExpression last_index; /* of an array whose length is a variable */
    bool is_map, is_adaptor, uses_heap, is_variable;
};

typedef struct {
    uint64_t start, end;
} AddressRange;

enum { MOST_PARTS = 8, MOST_RANGES = 16 };

typedef struct {
    const char *name;
    const Type *type;
    int line;
    DwarfExpression place;
    bool is_parameter;
    AddressRange scope[MOST_RANGES]; /* in the code; none for a whole function */
    size_t range_count;
    uint64_t reach[MOST_PARTS]; /* how far its first, second ... index goes in this run */
} Declaration;

typedef struct {
    Declaration *at;
    size_t count, capacity;
} Declarations;

typedef struct {
    const char *name;
    AddressRange code;
    const Type *result;
    Declarations variables;
} Function;

typedef struct {
    Dwarf *dwarf;
    const char *source_name;
    Arena arena;
    Function *functions;
    size_t function_count, function_capacity;
    Declarations globals;
    struct KnownType {
        const void *entry;
        Type *type;
    } * types;
    size_t type_count, type_capacity;
} DebugInfo;

/* It is never freed, as the process that reads it ends with the replay. */
bool debug_info_read(DebugInfo *info, int executable, const char *source_name);
Function *function_at(const DebugInfo *info, uint64_t pc);

/* Returns false if it is of a form that is not known, or needs memory that is not set. */
bool work_out(DwarfExpression expression, const Memory *memory, uint64_t frame_base, uint64_t *result);

/* The rest is shared with types.c. */

#define FOR_EACH_CHILD(child, parent)                                                                          \
    for (Dwarf_Die child, *more_##child = LAZY(dwarf_child)(parent, &(child)) ? NULL : &(child); more_##child; \
         more_##child = LAZY(dwarf_siblingof)(&(child), &(child)) ? NULL : &(child))

/* The type of an entry; never null. */
const Type *type_of(DebugInfo *info, Dwarf_Die *entry);
bool is_in_source(const DebugInfo *info, Dwarf_Die *entry);
bool has_attribute(Dwarf_Die *entry, unsigned name);
DwarfExpression expression_of(Dwarf_Die *entry, unsigned name);

#endif
