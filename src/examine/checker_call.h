/* One run of a checker, as its judge would make it. */
#ifndef EXAMINE_CHECKER_CALL_H
#define EXAMINE_CHECKER_CALL_H

#include "examine/programs.h"

typedef struct {
    double credit;  /* 1 for a right output */
    bool is_broken; /* it crashed, or gave no verdict that its judge would know */
} Ruling;

Ruling call_checker(Programs *programs, Build build, const Buffer *input, const Buffer *output, const Buffer *answer,
                    Buffer *said);

#endif
