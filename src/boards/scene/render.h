/* The renderers of a scene. */
#ifndef BOARDS_SCENE_RENDER_H
#define BOARDS_SCENE_RENDER_H

#include "base/wrap.h"
#include "boards/scene/scene.h"

typedef struct {
    bool colour;
    bool brief; /* for a report: one row of frames, a few notes and no heading */
} TextStyle;

void render_text(const Scene *scene, TextStyle style, Buffer *out);

/* One self-contained image: heading, frames side by side, legend and notes. */
void render_svg(const Scene *scene, Buffer *out);

/* One frame and its legend. */
void render_svg_frame(const Scene *scene, const Frame *frame, Buffer *out);

#endif
