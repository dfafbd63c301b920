/* One frame as lines of text. */
#ifndef SCENE_TEXT_FRAME_H
#define SCENE_TEXT_FRAME_H

#include "scene/layout.h"
#include "scene/render.h"

typedef struct {
    Buffer text;
    int width; /* on screen, which colour codes do not add to */
} Line;

typedef struct {
    Line lines[2 * SLOTS_MAX];
    int count, width;
} Block;

void block_draw(Block *block, const Scene *scene, const Frame *frame, TextStyle style);
void block_free(Block *block);

/* How the legend shows an item. */
void line_put_sample(Line *line, const Item *item, TextStyle style);
void line_put(Line *line, const char *text, const char *colour);

#endif
