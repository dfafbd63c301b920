#include <string.h>

#include "base/memory.h"
#include "grid/grid.h"

void read_sides(Reader *reader, const Limits *limits, Case *c)
{
    static const Field side = {.name = {"边长 n", "the side n"}}, height = {.name = {"行数 H", "the number of rows H"}};
    static const Field width = {.name = {"列数 W", "the number of columns W"}};
    c->rows = c->columns = read_number(reader, limits->square ? &side : &height, limits->rows);
    int64_t line = reader->last.line;
    if (!limits->square && !reader->failed) {
        c->columns = read_number(reader, &width, limits->columns);
        if (reader->failed && reader->last.line > line)
            put(&reader->message, TR(reader->lang, "；第一行只有 n 的地图请加 --edition cses",
                                     "; for a map that starts with n alone, use --edition cses"));
    }
    read_line_end(reader);
    read_list(reader, (Text){"地图的行", "rows"}, c->rows);
}

void grid_read(Reader *reader, const Limits *limits, Case *c)
{
    read_sides(reader, limits, c);
    char *cells = allocate((size_t)c->columns, 1);
    while (read_entry(reader)) {
        read_row(reader, c->columns, wall_of(limits), cells);
        for (int32_t y = 1; !reader->failed && y <= c->columns; y++) {
            if (cells[y - 1] == '.')
                continue;
            case_add(c, reader->entry, y, 0);
            if ((limits->rules & ENDS_ARE_FREE) &&
                (reader->entry + y == 2 || reader->entry + y == c->rows + c->columns))
                REFUSE_AT(reader, ((Place){reader->last.line, y}), "这个版本的起点和终点不能是墙",
                          "in this edition neither end may be a wall");
        }
    }
    free(cells);
}

char *paint_map(const Case *c, char wall)
{
    size_t size = (size_t)c->rows * (size_t)c->columns;
    char *cells = memset(allocate(size, 1), '.', size);
    for (size_t i = 0; i < c->count; i++) {
        Point place = {c->things[i].x - 1, c->things[i].y - 1};
        if (point_inside(place, c->rows, c->columns))
            cells[point_index(place, c->columns)] = wall;
    }
    return cells;
}

void grid_write(const Case *c, const Limits *limits, Buffer *out)
{
    if (!limits->square)
        put_number(out, c->rows, ' ');
    put_number(out, c->columns, '\n');
    char *cells = paint_map(c, wall_of(limits));
    for (int32_t x = 0; x < c->rows; x++) {
        put_bytes(out, cells + point_index((Point){x, 0}, c->columns), (size_t)c->columns);
        put(out, "\n");
    }
    free(cells);
}
