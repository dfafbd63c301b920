/* What the renderers share: the board turned into screen columns and rows. */
#ifndef BOARDS_SCENE_LAYOUT_H
#define BOARDS_SCENE_LAYOUT_H

#include "boards/scene/scene.h"

enum { SLOTS_MAX = 2 * AXIS_MAX + 1, GAP = -1 };

/* From left to right, or top to bottom: the number of each line, or GAP where some are left out. */
typedef struct {
    int32_t line[SLOTS_MAX];
    int count;
} Slots;

typedef struct {
    bool y_up;
    Slots columns, rows;
} ScreenLayout;

typedef struct {
    int column, row;
} Slot;

ScreenLayout layout_of(const Board *board);
Slot layout_find(const ScreenLayout *layout, Point point);

/* The item that stands for a role in the legend of these frames, or null if the role is not listed. */
const Item *legend_item(const Scene *scene, const Frame *frames, size_t count, Role role);

#endif
