#include "eggs/eggs.h"

static int32_t read_side(Reader *reader, const Field *field, Range range)
{
    int32_t side = read_number(reader, field, range);
    if (side % 2 == 0)
        REFUSE(reader, "%s 是 %d，但它必须是奇数，否则地板没有中心",
               "%s is %d, but it must be odd, or the floor has no centre", text_in(field->name, reader->lang), side);
    return side;
}

void read_floor(Reader *reader, const Limits *limits, Case *c)
{
    static const Field n = {.name = {"行数 n", "the number of rows n"}},
                       m = {.name = {"列数 m", "the number of columns m"}};
    static const Field k = {.name = {"蛋仔个数 k", "the number of eggs k"}};
    c->rows = read_side(reader, &n, limits->rows);
    c->columns = read_side(reader, &m, limits->columns);
    Range count = limits->count;
    if (limits->rules & NO_MORE_EGGS_THAN_TILES)
        count.high = c->rows * c->columns;
    read_list(reader, (Text){"蛋仔", "eggs"}, read_number(reader, &k, count));
    read_line_end(reader);
}

Point read_egg(Reader *reader, const Case *c)
{
    static const Field row = {{"第 # 个蛋仔的行号 x", "row x of egg #"}, {"地板的行号是", "the floor has rows"}};
    static const Field column = {{"第 # 个蛋仔的列号 y", "column y of egg #"},
                                 {"地板的列号是", "the floor has columns"}};
    Point egg;
    egg.x = read_number(reader, &row, (Range){1, c->rows});
    egg.y = read_number(reader, &column, (Range){1, c->columns});
    read_line_end(reader);
    return egg;
}

void eggs_read(Reader *reader, const Limits *limits, Case *c)
{
    for (read_floor(reader, limits, c); read_entry(reader);) {
        Point egg = read_egg(reader, c);
        case_add(c, egg.x, egg.y, 0);
    }
}
