#include "meteor/meteor.h"

void meteor_read(Reader *reader, const Limits *limits, Case *c)
{
    static const Field count = {.name = {"流星个数 M", "the number of strikes M"}},
                       time = {.name = {"第 # 颗流星的时间 T", "time T of strike #"}};
    static const Field across = {.name = {"第 # 颗流星的 X", "X of strike #"}},
                       up = {.name = {"第 # 颗流星的 Y", "Y of strike #"}};
    c->rows = limits->rows.high;
    c->columns = limits->columns.high;
    read_list(reader, (Text){"流星", "strikes"}, read_number(reader, &count, limits->count));
    for (read_line_end(reader); read_entry(reader); read_line_end(reader)) {
        int32_t x = read_number(reader, &across, (Range){0, c->rows});
        int32_t y = read_number(reader, &up, (Range){0, c->columns});
        int32_t t = read_number(reader, &time, limits->z);
        if ((limits->rules & START_SURVIVES_TIME_ZERO) && t == 0 && x + y <= 1)
            REFUSE(reader, "起点在时刻 0 就被毁了；qipan 的各个版本都不含这种数据",
                   "the start is destroyed at time 0, which qipan leaves out of every edition");
        case_add(c, x, y, t);
    }
}

void meteor_write(const Case *c, const Limits *limits, Buffer *out)
{
    (void)limits;
    put_number(out, (int64_t)c->count, '\n');
    write_things(c, true, out);
}
