/* Which of a statement's names each slot of a layout has. */
#ifndef DRAFT_NAMING_H
#define DRAFT_NAMING_H

#include "base/text.h"
#include "draft/stated.h"
#include "draft/survey.h"

typedef enum { ROLE_VALUE, ROLE_COUNT, ROLE_CASES, ROLE_OPEN_COUNT, ROLE_REPEATED, ROLE_LIST } Role;

typedef struct {
    Role role;
    bool is_string;
    char name[8];
    const StatedName *stated; /* or null */
} NamedSlot;

void name_slots(const Survey *survey, Stated *stated, NamedSlot *slots);

/* The highest that the tests have: of a string, the length. */
long double highest_seen(const SlotFacts *facts, const NamedSlot *slot);

/* rules.c */
void put_rules(const Survey *survey, const Stated *stated, const NamedSlot *slots, Lang lang, Buffer *out);

#endif
