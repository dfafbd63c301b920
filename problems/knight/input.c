#include "knight/knight.h"

void knight_read(Reader *reader, const Limits *limits, Case *c)
{
    static const Field x = {{"起点的行号 x", "row x of the start"}, {"棋盘的行号是", "the board has rows"}};
    static const Field y = {{"起点的列号 y", "column y of the start"}, {"棋盘的列号是", "the board has columns"}};
    c->rows = read_number(reader, &(Field){.name = {"行数 n", "the number of rows n"}}, limits->rows);
    c->columns = read_number(reader, &(Field){.name = {"列数 m", "the number of columns m"}}, limits->columns);
    int32_t row = read_number(reader, &x, (Range){1, c->rows});
    case_add(c, row, read_number(reader, &y, (Range){1, c->columns}), 0);
    read_line_end(reader);
}
