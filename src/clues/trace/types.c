/* DWARF's types as the few kinds that are shown. */
#include <dwarf.h>

#include "base/memory.h"
#include "base/span.h"
#include "clues/trace/debug_info.h"
#include "os/lazy.h"

enum { WORD = 8, MOST_MEMBERS = 24 };

static const Type HIDDEN = {.kind = TYPE_HIDDEN, .alignment = 1};

static uint64_t number_of(Dwarf_Die *entry, unsigned name)
{
    Dwarf_Attribute attribute;
    Dwarf_Word number;
    return LAZY(dwarf_formudata)(LAZY(dwarf_attr_integrate)(entry, name, &attribute), &number) == 0 ? number : 0;
}

static Type *new_type(DebugInfo *info, Type type)
{
    return memcpy(arena_allocate(&info->arena, sizeof type), &type, sizeof type);
}

static TypeKind kind_of_number(uint64_t encoding)
{
    switch (encoding) {
    case DW_ATE_boolean:
        return TYPE_BOOL;
    case DW_ATE_float:
        return TYPE_REAL;
    case DW_ATE_signed:
        return TYPE_SIGNED;
    case DW_ATE_signed_char:
        return TYPE_CHAR;
    case DW_ATE_complex_float:
        return TYPE_HIDDEN;
    default:
        return TYPE_UNSIGNED;
    }
}

/* One entry has all the sides of an array. */
static Type read_array(DebugInfo *info, Dwarf_Die side, const Type *last)
{
    Dwarf_Die next;
    const Type *element = LAZY(dwarf_siblingof)(&side, &next) ? last : new_type(info, read_array(info, next, last));
    Dwarf_Attribute bound;
    bool is_variable = LAZY(dwarf_hasform)(LAZY(dwarf_attr)(&side, DW_AT_upper_bound, &bound), DW_FORM_exprloc);
    uint64_t count = has_attribute(&side, DW_AT_upper_bound) ? number_of(&side, DW_AT_upper_bound) + 1 : 0;
    return (Type){element->kind == TYPE_HIDDEN ? TYPE_HIDDEN : TYPE_ARRAY,
                  count * element->size,
                  element->alignment,
                  count,
                  element,
                  .last_index = is_variable ? expression_of(&side, DW_AT_upper_bound) : (DwarfExpression){NULL, 0},
                  .uses_heap = element->uses_heap,
                  .is_variable = is_variable || element->is_variable};
}

static void add_member(Type *type, Member member)
{
    type->alignment = MAX(type->alignment, member.type->alignment);
    type->uses_heap |= member.type->uses_heap;
    if (member.type->kind != TYPE_HIDDEN && type->count < MOST_MEMBERS)
        type->members[type->count++] = member;
}

/* Bit fields are left out. */
static void read_members(DebugInfo *info, Dwarf_Die *entry, Type *type)
{
    type->members = arena_allocate(&info->arena, MOST_MEMBERS * sizeof(Member));
    FOR_EACH_CHILD (child, entry) {
        if (!has_attribute(&child, DW_AT_data_member_location) || has_attribute(&child, DW_AT_bit_size))
            continue;
        Member member = {LAZY(dwarf_diename)(&child), number_of(&child, DW_AT_data_member_location),
                         type_of(info, &child)};
        if (member.name && !has_attribute(&child, DW_AT_artificial) && !starts_with(member.name, "__"))
            add_member(type, member);
        for (size_t i = 0; !member.name && member.type->kind == TYPE_STRUCT && i < member.type->count; i++) {
            Member inherited = member.type->members[i];
            inherited.offset += member.offset;
            add_member(type, inherited);
        }
    }
    type->kind = type->count > 0 ? TYPE_STRUCT : TYPE_HIDDEN;
}

static const Type *template_argument(DebugInfo *info, Dwarf_Die *entry, int place)
{
    FOR_EACH_CHILD (child, entry)
        if (LAZY(dwarf_tag)(&child) == DW_TAG_template_type_parameter && place-- == 0)
            return type_of(info, &child);
    return &HIDDEN;
}

static uint64_t round_up(uint64_t size, uint64_t alignment)
{
    return alignment > 1 ? (size + alignment - 1) / alignment * alignment : size;
}

static const Type *pair_of(DebugInfo *info, const Type *key, const Type *value)
{
    Member members[] = {{"first", 0, key}, {"second", round_up(key->size, value->alignment), value}};
    if (key->kind == TYPE_HIDDEN || value->kind == TYPE_HIDDEN)
        return &HIDDEN;
    return new_type(info,
                    (Type){TYPE_STRUCT, members[1].offset + value->size, MAX(key->alignment, value->alignment), 2,
                           .members = memcpy(arena_allocate(&info->arena, sizeof members), members, sizeof members),
                           .uses_heap = key->uses_heap || value->uses_heap});
}

static void read_library_class(DebugInfo *info, Dwarf_Die *entry, Type *type)
{
    static const Type CHAR = {TYPE_CHAR, 1, .alignment = 1};
    static const struct {
        const char *names;
        TypeKind kind;
    } containers[] = {{"vector", TYPE_VECTOR},
                      {"deque", TYPE_DEQUE},
                      {"list", TYPE_LIST},
                      {"set multiset map", TYPE_TREE},
                      {"unordered_set unordered_multiset unordered_map", TYPE_HASH}};
    const char *full_name = LAZY(dwarf_diename)(entry);
    Span name = {full_name, full_name + strcspn(full_name, "<")};
    if (starts_with(full_name, "basic_string<char,"))
        *type = (Type){TYPE_STRING, 4 * (uint64_t)WORD, WORD, .element = &CHAR, .uses_heap = true};
    if (is_one_of(name, "pair array queue stack priority_queue"))
        read_members(info, entry, type);
    if (type->kind == TYPE_STRUCT && !span_is(name, "pair")) {
        uint64_t size = type->size;
        *type = *type->members[0].type;
        type->size = size;
        type->is_adaptor = !span_is(name, "array");
    }
    for (size_t i = 0; i < COUNT_OF(containers); i++) {
        if (!is_one_of(name, containers[i].names))
            continue;
        *type = (Type){containers[i].kind, type->size, WORD, .is_map = name.end[-1] == 'p', .uses_heap = true};
        type->element = template_argument(info, entry, 0);
        if (type->is_map)
            type->element = pair_of(info, type->element, template_argument(info, entry, 1));
        if (starts_with(full_name, "vector<bool,"))
            type->kind = TYPE_BITS;
        else if (type->element->kind == TYPE_HIDDEN)
            type->kind = TYPE_HIDDEN;
    }
}

static void read_type(DebugInfo *info, Dwarf_Die *entry, Type *type)
{
    int tag = LAZY(dwarf_tag)(entry);
    Dwarf_Die side;
    if (tag == DW_TAG_base_type || tag == DW_TAG_enumeration_type) {
        type->kind = tag == DW_TAG_base_type ? kind_of_number(number_of(entry, DW_AT_encoding)) : TYPE_SIGNED;
        type->alignment = type->size;
    } else if (tag == DW_TAG_pointer_type || tag == DW_TAG_reference_type || tag == DW_TAG_rvalue_reference_type) {
        *type = (Type){tag == DW_TAG_pointer_type ? TYPE_POINTER : TYPE_REFERENCE, WORD, WORD, .uses_heap = true};
        type->element = type_of(info, entry);
        type->kind = type->element->kind == TYPE_HIDDEN ? TYPE_HIDDEN : type->kind;
    } else if (tag == DW_TAG_array_type && LAZY(dwarf_child)(entry, &side) == 0) {
        *type = read_array(info, side, type_of(info, entry));
    } else if ((tag == DW_TAG_structure_type || tag == DW_TAG_class_type) && is_in_source(info, entry)) {
        type->kind = TYPE_STRUCT; /* for a member that points to its own type */
        read_members(info, entry, type);
    } else if ((tag == DW_TAG_structure_type || tag == DW_TAG_class_type) && LAZY(dwarf_diename)(entry)) {
        read_library_class(info, entry, type);
    }
}

const Type *type_of(DebugInfo *info, Dwarf_Die *entry)
{
    Dwarf_Attribute attribute;
    Dwarf_Die bare;
    if (!LAZY(dwarf_formref_die)(LAZY(dwarf_attr_integrate)(entry, DW_AT_type, &attribute), &bare) ||
        LAZY(dwarf_peel_type)(&bare, &bare) != 0)
        return &HIDDEN;
    for (size_t i = 0; i < info->type_count; i++)
        if (info->types[i].entry == bare.addr)
            return info->types[i].type;
    Type *type = new_type(info, (Type){TYPE_HIDDEN, number_of(&bare, DW_AT_byte_size), .alignment = 1});
    APPEND(info->types, info->type_count, info->type_capacity) = (struct KnownType){bare.addr, type};
    read_type(info, &bare, type);
    return type;
}
