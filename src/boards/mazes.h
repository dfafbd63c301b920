/* What problems share when they count walks over cells, numbered from 1, and their things are walls. */
#ifndef BOARDS_MAZES_H
#define BOARDS_MAZES_H

#include "boards/board.h"

enum { MAZE_MODULUS = 1000000007 };
enum { MAZE_SMALL, MAZE_MEDIUM, MAZE_LARGE };

/* The fixed tests of the small, the medium and the large group. */
enum { SLOT_SMALLEST };
enum { SLOT_SEALED_START, SLOT_SEALED_GOAL, SLOT_NEAR_MODULUS, SLOT_AT_MODULUS };
enum { SLOT_MOST_WORK, SLOT_LARGEST, SLOT_OBLONG };

extern const Group MAZE_GROUPS[];
extern const Kind MAZE_KINDS[];

Reference count_cell_by_cell;
Explain explain_maze;

/* Calls `generate`; for one test of a suite, again and again until the answer is nearly the largest. */
void generate_maze(const CaseRequest *request, Generate *generate, Case *c);

/* For two tests of a suite, walls in the start or the goal, which defeats a memo that takes 0 for unknown. Returns
 * whether this is one of them. */
bool seal_an_end(const CaseRequest *request, Case *c);

/* Every set of walls on the smallest maps. */
void probe_small_mazes(CaseSink *sink);

#define MAZE_TASK                                                                                                                                                       \
    {                                                                                                                                                                   \
        "从左上角出发，每步向下或向右，不能走进墙。走到右下角有几种走法？写一个整数，走不到就写 0。",                                                                   \
            "Start at the top left, step down or right, and never enter a wall. How many walks reach the bottom right? Write one whole number, or 0 if there are none." \
    }
#define MAZE_METHOD                                                                                                                                         \
    {                                                                                                                                                       \
        "在起点写 1，墙算 0。其余每个格子写上“上边的数加左边的数”，一直写到终点。",                                                                         \
            "Write 1 on the start, and take a wall as 0. In each other cell, write the number above plus the number on the left, until you reach the goal." \
    }

#endif
