#include "clues/trace/debug_info.h"

#include <dwarf.h>

#include "base/memory.h"
#include "base/span.h"
#include "os/lazy.h"
#include "os/system.h"
#include "program/stub/recorder.h"

bool is_in_source(const DebugInfo *info, Dwarf_Die *entry)
{
    const char *file = LAZY(dwarf_decl_file)(entry);
    return file && strcmp(file_name_of(file), info->source_name) == 0;
}

bool has_attribute(Dwarf_Die *entry, unsigned name)
{
    return LAZY(dwarf_hasattr_integrate)(entry, name) != 0;
}

DwarfExpression expression_of(Dwarf_Die *entry, unsigned name)
{
    Dwarf_Attribute attribute;
    DwarfExpression expression = {NULL, 0};
    if (LAZY(dwarf_getlocation)(LAZY(dwarf_attr)(entry, name, &attribute), &expression.operations, &expression.count) !=
        0)
        expression.count = 0;
    return expression;
}

static void read_scope(Dwarf_Die *block, Declaration *variable)
{
    Dwarf_Addr base, start, end;
    for (ptrdiff_t at = 0; (at = LAZY(dwarf_ranges)(block, at, &base, &start, &end)) > 0;)
        if (variable->range_count < MOST_RANGES)
            variable->scope[variable->range_count++] = (AddressRange){start, end};
}

/* The function and the block may be null. A static variable counts as a global one. */
static void read_variable(DebugInfo *info, Dwarf_Die *entry, Declarations *locals, Dwarf_Die *block)
{
    Declaration variable = {LAZY(dwarf_diename)(entry), .place = expression_of(entry, DW_AT_location),
                            .is_parameter = LAZY(dwarf_tag)(entry) == DW_TAG_formal_parameter};
    if (!variable.name || variable.place.count == 0 || starts_with(variable.name, "__"))
        return;
    if (strcmp(variable.name, "this") != 0 && (has_attribute(entry, DW_AT_artificial) || !is_in_source(info, entry)))
        return;
    bool is_static = variable.place.operations->atom == DW_OP_addr;
    variable.type = type_of(info, entry);
    LAZY(dwarf_decl_line)(entry, &variable.line);
    if (block && !is_static)
        read_scope(block, &variable);
    Declarations *list = is_static ? &info->globals : locals;
    if (list && variable.type->kind != TYPE_HIDDEN)
        APPEND(list->at, list->count, list->capacity) = variable;
}

static void read_entries(DebugInfo *info, Dwarf_Die *parent, Declarations *locals, Dwarf_Die *block);

/* GCC gives a lambda's function no file of its own. */
static void read_function(DebugInfo *info, Dwarf_Die *entry, bool is_nested)
{
    Function function = {.name = LAZY(dwarf_diename)(entry)};
    if (LAZY(dwarf_lowpc)(entry, &function.code.start) != 0 || LAZY(dwarf_highpc)(entry, &function.code.end) != 0 ||
        !function.name || !(is_nested || is_in_source(info, entry) || starts_with(function.name, "operator()")))
        return;
    if (is_nested && starts_with(function.name, "operator()"))
        function.name = "lambda";
    function.result = type_of(info, entry);
    read_entries(info, entry, &function.variables, NULL);
    APPEND(info->functions, info->function_count, info->function_capacity) = function;
}

static void read_entries(DebugInfo *info, Dwarf_Die *parent, Declarations *locals, Dwarf_Die *block)
{
    FOR_EACH_CHILD (entry, parent) {
        int tag = LAZY(dwarf_tag)(&entry);
        bool is_type = tag == DW_TAG_structure_type || tag == DW_TAG_class_type;
        if (tag == DW_TAG_variable || tag == DW_TAG_formal_parameter)
            read_variable(info, &entry, locals, block);
        else if (tag == DW_TAG_subprogram)
            read_function(info, &entry, locals != NULL);
        else if (tag == DW_TAG_lexical_block)
            read_entries(info, &entry, locals, &entry);
        else if ((is_type && locals) || ((is_type || tag == DW_TAG_namespace) && is_in_source(info, &entry)))
            read_entries(info, &entry, locals, block);
    }
}

bool debug_info_read(DebugInfo *info, int executable, const char *source_name)
{
    *info = (DebugInfo){LAZY(dwarf_begin)(executable, DWARF_C_READ), source_name, .arena = {0}};
    size_t header;
    Dwarf_Die unit;
    for (Dwarf_Off at = 0, next; LAZY(dwarf_nextcu)(info->dwarf, at, &next, &header, NULL, NULL, NULL) == 0; at = next)
        if (LAZY(dwarf_offdie)(info->dwarf, at + header, &unit))
            read_entries(info, &unit, NULL, NULL);
    return info->function_count > 0;
}

Function *function_at(const DebugInfo *info, uint64_t pc)
{
    for (size_t i = 0; i < info->function_count; i++)
        if (pc >= info->functions[i].code.start && pc < info->functions[i].code.end)
            return &info->functions[i];
    return NULL;
}

/* At -O0, GCC needs no more than an address, an offset and a load. */
bool work_out(DwarfExpression expression, const Memory *memory, uint64_t frame_base, uint64_t *result)
{
    enum { BASE_TO_CALLER = 16 };
    for (size_t i = 0; i < expression.count; i++) {
        const Dwarf_Op *operation = &expression.operations[i];
        if (operation->atom == DW_OP_addr)
            *result = operation->number;
        else if (operation->atom == DW_OP_fbreg)
            *result = frame_base + BASE_TO_CALLER + operation->number;
        else if (operation->atom == DW_OP_breg6)
            *result = frame_base + operation->number;
        else if (operation->atom == DW_OP_plus_uconst && i > 0)
            *result += operation->number;
        else if (operation->atom == DW_OP_deref && i > 0)
            *result = memory_word(memory, *result);
        else
            return false;
        if (*result >> 56 == UNSET_BYTE)
            return false;
    }
    return expression.count > 0;
}
