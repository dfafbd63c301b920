/* 蛋仔世界: eggs on a floor that falls in from the edges. */
#ifndef EGGS_H
#define EGGS_H

#include "kit/operations.h"

/* Limits.rules */
enum { NO_MORE_EGGS_THAN_TILES = 1 };

static inline Point centre_of(const Case *c)
{
    return (Point){c->rows / 2 + 1, c->columns / 2 + 1};
}

static inline int32_t ticks_of(const Case *c)
{
    return MAX(c->rows, c->columns) / 2;
}

/* Reads the first line and starts the list of eggs. */
void read_floor(Reader *reader, const Limits *limits, Case *c);
Point read_egg(Reader *reader, const Case *c);

bool survives(const Case *c, Point egg);

Read eggs_read;
Model eggs_model;
Generate eggs_generate;
Probe eggs_probe;
Explain eggs_explain;

#endif
