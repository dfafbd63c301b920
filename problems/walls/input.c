#include "walls/walls.h"

void walls_read(Reader *reader, const Limits *limits, Case *c)
{
    static const Field row = {{"第 # 面墙的行号 r", "row r of wall #"}, {"地图的行号是", "the map has rows"}};
    static const Field column = {{"第 # 面墙的列号 c", "column c of wall #"}, {"地图的列号是", "the map has columns"}};
    c->rows = read_number(reader, &(Field){.name = {"行数 H", "the number of rows H"}}, limits->rows);
    c->columns = read_number(reader, &(Field){.name = {"列数 W", "the number of columns W"}}, limits->columns);
    read_list(reader, (Text){"墙", "walls"},
              read_number(reader, &(Field){.name = {"墙的个数 N", "the number of walls N"}}, limits->count));
    for (read_line_end(reader); read_entry(reader); read_line_end(reader)) {
        int32_t x = read_number(reader, &row, (Range){1, c->rows});
        Place place = reader->last;
        int32_t y = read_number(reader, &column, (Range){1, c->columns});
        if ((limits->rules & DISTINCT_AND_OFF_THE_ENDS) && (x + y == 2 || x + y == c->rows + c->columns))
            REFUSE_AT(reader, place, "(%d,%d) 是起点或终点，不能是墙",
                      "(%d,%d) is an end of the walk, so it cannot be a wall", x, y);
        if ((limits->rules & DISTINCT_AND_OFF_THE_ENDS) && case_find(c, (Point){x, y}) >= 0)
            REFUSE_AT(reader, place, "(%d,%d) 这面墙出现了两次", "the wall (%d,%d) is listed twice", x, y);
        case_add(c, x, y, 0);
    }
}
