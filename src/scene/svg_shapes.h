/* How boards and items look in SVG. Styles are attributes, with no ids or style sheet, so that a picture survives
 * being put on a slide or beside another in a page. Roles differ in shape as well as colour, for black-and-white print.
 */
#ifndef SCENE_SVG_SHAPES_H
#define SCENE_SVG_SHAPES_H

#include "scene/layout.h"

#define INK "#23272f"
#define MUTED "#5c6370"

enum { SVG_CELL = 44 };

typedef struct {
    int x, y;
} Pixel;

/* A board's place on the page: `origin` is the centre of its first slot. */
typedef struct {
    Layout layout;
    BoardStyle style;
    Pixel origin, cell;
} Plot;

Pixel plot_centre(const Plot *plot, Slot slot);

void svg_text(Buffer *out, Pixel at, int size, const char *attributes, const char *text);
void svg_rect(Buffer *out, Pixel centre, Pixel size, const char *attributes);
void svg_board(Buffer *out, const Plot *plot);

/* Draws an item between two pixels. `on_piece` says that a mark has a piece under it. */
void svg_item(Buffer *out, const Plot *plot, const Item *item, Pixel at, Pixel to, bool on_piece);

/* The width that a number needs. */
int svg_label_width(const char *text);

#endif
