/* Walks across a map that is given cell by cell. The things are its walls. */
#ifndef GRID_H
#define GRID_H

#include "kit/operations.h"

/* Limits.rules */
enum { ENDS_ARE_FREE = 1 };

static inline char wall_of(const Limits *limits)
{
    return limits->square ? '*' : '#';
}

/* Reads the first line and starts the list of rows. */
void read_sides(Reader *reader, const Limits *limits, Case *c);

/* The cells row by row, for the caller to free. */
char *paint_map(const Case *c, char wall);

Read grid_read;
Write grid_write;
Model grid_model;
Generate grid_generate;
Probe grid_probe;

#endif
