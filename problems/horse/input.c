#include "horse/horse.h"

static void read_piece(Reader *reader, const Limits *limits, bool is_horse, Case *c)
{
    static const Field horse_x = {.name = {"第 # 匹马的 x", "x of horse #"}},
                       horse_y = {.name = {"第 # 匹马的 y", "y of horse #"}};
    static const Field piece_x = {.name = {"第 # 个棋子的 x", "x of piece #"}},
                       piece_y = {.name = {"第 # 个棋子的 y", "y of piece #"}};
    static const Field side = {.name = {"第 # 个棋子的阵营 s", "side s of piece #"}};
    int32_t x = read_number(reader, is_horse ? &horse_x : &piece_x, (Range){0, limits->rows.high});
    Place place = reader->last;
    int32_t y = read_number(reader, is_horse ? &horse_y : &piece_y, (Range){0, limits->columns.high});
    if (case_find(c, (Point){x, y}) >= 0)
        REFUSE_AT(reader, place, "(%d,%d) 上有两个棋子", "two pieces on (%d,%d)", x, y);
    case_add(c, x, y, is_horse ? HORSE : read_number(reader, &side, (Range){OWN, ENEMY}));
    read_line_end(reader);
}

void horse_read(Reader *reader, const Limits *limits, Case *c)
{
    static const Field horse_count = {.name = {"马的个数 n", "the number of horses n"}};
    static const Field piece_count = {.name = {"棋子个数 m", "the number of pieces m"}};
    c->rows = limits->rows.high;
    c->columns = limits->columns.high;
    int32_t most_horses = limits->rules & AT_MOST_TWO_HORSES ? 2 : limits->count.high;
    int32_t horses = read_number(reader, &horse_count, (Range){limits->count.low, most_horses});
    read_line_end(reader);
    for (read_list(reader, (Text){"马", "horses"}, horses); read_entry(reader);)
        read_piece(reader, limits, true, c);

    int32_t pieces = read_number(reader, &piece_count, (Range){0, limits->count.high - horses});
    read_line_end(reader);
    for (read_list(reader, (Text){"棋子", "pieces"}, pieces); read_entry(reader);)
        read_piece(reader, limits, false, c);
}

void horse_write(const Case *c, const Limits *limits, Buffer *out)
{
    (void)limits;
    Case horses = {0}, pieces = {0};
    for (size_t i = 0; i < c->count; i++) {
        int32_t kind = kind_of(c, c->things[i]);
        case_add(kind == HORSE ? &horses : &pieces, c->things[i].x, c->things[i].y, kind);
    }
    put_number(out, (int64_t)horses.count, '\n');
    write_things(&horses, false, out);
    put_number(out, (int64_t)pieces.count, '\n');
    write_things(&pieces, true, out);
    case_free(&horses);
    case_free(&pieces);
}
