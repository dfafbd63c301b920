/* How boards and items look in SVG. Styles are attributes, with no ids or style sheet, so that a picture survives
 * being put on a slide or beside another in a page. Roles differ in shape as well as colour, for black-and-white print.
 */
#ifndef BOARDS_SCENE_SVG_SHAPES_H
#define BOARDS_SCENE_SVG_SHAPES_H

#include "boards/scene/layout.h"

#define INK "#23272f"
#define MUTED "#5c6370"

enum { SVG_CELL = 44, SVG_LABEL_SIZE = 15 };

typedef struct {
    int x, y;
} Pixel;

/* A board's place on the page: `origin` is the centre of its first slot. */
typedef struct {
    ScreenLayout layout;
    BoardStyle style;
    Pixel origin, cell;
    int label_size; /* a label that would not fit its cell is smaller */
} Plot;

/* A plot whose top left corner, row and column numbers included, is at (0,0). Its cells are at least so wide. */
Plot plot_of(const Board *board, int cell_width, int label_size);
Pixel plot_size(const Plot *plot);
Pixel plot_centre(const Plot *plot, Slot slot);

void svg_text(Buffer *out, Pixel at, int size, const char *attributes, const char *text);
void svg_rect(Buffer *out, Pixel centre, Pixel size, const char *attributes);
void svg_board(Buffer *out, const Plot *plot);

/* Each line of the markup is one whole element. */
void svg_items(Buffer *out, const Plot *plot, const Frame *frame);

/* An item as a legend shows it: about one cell large, around (0,0). */
void svg_symbol(Buffer *out, const Item *item);

/* The width that a number needs, and the size at which one fits a cell. */
int svg_label_size(const Plot *plot, int digits);
int svg_label_width(const char *text);

#endif
