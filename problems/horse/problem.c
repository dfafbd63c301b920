#include "boards/board.h"

#include "horse/horse.h"

extern const Mistake HORSE_MISTAKES[];
extern const ExerciseWords HORSE_EXERCISE;

void horse_position(const Case *c, qipan_position *position)
{
    *position = (qipan_position){.black_to_move = c->variant == FEN_BLACK_TO_MOVE};
    for (size_t i = 0; i < c->count; i++) {
        Thing thing = c->things[i];
        int32_t stand_in = thing.z == HORSE ? 'N' : thing.z == OWN ? 'P' : 'p';
        position->at[thing.x][thing.y] = (char)(c->variant == FROM_NUMBERS ? stand_in : thing.z);
    }
}

static Text fen_fault_text(qipan_fen_fault fault)
{
    switch (fault) {
    case QIPAN_FEN_PIECE:
        return (Text){"这里应是棋子字母或数字 1 到 9", "this is neither a piece letter nor a digit from 1 to 9"};
    case QIPAN_FEN_WIDTH:
        return (Text){"这一横线不是 9 个点", "this row does not have 9 points"};
    case QIPAN_FEN_ROWS:
        return (Text){"棋盘不是 10 条横线", "the board does not have 10 rows"};
    case QIPAN_FEN_SIDE:
        return (Text){"走棋方应是 w、r 或 b", "the side to move must be w, r or b"};
    case QIPAN_FEN_MOVES:
        return (Text){"不支持着法列表，请给出走完之后的局面", "moves are not played; give the position after them"};
    default:
        return (Text){"局面后面还有文字", "text after the position"};
    }
}

static void read_fen(Reader *reader, Case *c)
{
    enum { LONGEST_LINE = 4096 };
    SCOPED Buffer line = {0};
    qipan_position position = {0};
    qipan_fen_error error;
    read_text_line(reader, LONGEST_LINE, &line);
    if (qipan_fen_read(buffer_text(&line), &position, &error) != QIPAN_OK) {
        Place place = {reader->last.line, reader->last.column + (int64_t)error.offset};
        REFUSE_AT(reader, place, "FEN：%s", "FEN: %s", text_in(fen_fault_text(error.fault), reader->lang));
    }

    *c = (Case){.rows = LAST_X, .columns = LAST_Y};
    c->variant = position.black_to_move ? FEN_BLACK_TO_MOVE : FEN_RED_TO_MOVE;
    for (int32_t x = 0; x <= LAST_X; x++)
        for (int32_t y = 0; y <= LAST_Y; y++)
            if (position.at[x][y])
                case_add(c, x, y, position.at[x][y]);
}

static qipan_status solve(const Case *c, uint64_t modulus, Buffer *answer)
{
    (void)modulus;
    qipan_position position;
    size_t count = 0;
    horse_position(c, &position);
    qipan_status status = qipan_horse_captures(&position, &count);
    put_number(answer, (int64_t)count, '\n');
    return status;
}

/* Asks of each enemy whether some horse is a jump away, with nothing beside it on the way there. */
static void reference(const Case *c, Buffer *answer)
{
    int count = 0;
    for (size_t i = 0; i < c->count; i++) {
        bool taken = false;
        for (size_t j = 0; kind_of(c, c->things[i]) == ENEMY && j < c->count; j++) {
            Thing horse = c->things[j];
            int32_t dx = c->things[i].x - horse.x, dy = c->things[i].y - horse.y;
            Point leg =
                dx * dx == 4 ? (Point){horse.x + COMPARE(dx, 0), horse.y} : (Point){horse.x, horse.y + COMPARE(dy, 0)};
            taken |= kind_of(c, horse) == HORSE && dx * dx + dy * dy == 5 && case_find(c, leg) < 0;
        }
        count += taken;
    }
    put_number(answer, count, '\n');
}

static const FieldWords WORDINGS[] = {
    {.about = "n", .name = {"马的个数 n", "the number of horses n"}},
    {.about = "m", .name = {"棋子个数 m", "the number of pieces m"}},
    {.about = "hx", .name = {"第 # 匹马的 x", "x of horse #"}, .things = {"马", "horses"}},
    {.about = "hy", .name = {"第 # 匹马的 y", "y of horse #"}},
    {.about = "x", .name = {"第 # 个棋子的 x", "x of piece #"}, .things = {"棋子", "pieces"}},
    {.about = "y", .name = {"第 # 个棋子的 y", "y of piece #"}},
    {.about = "s", .name = {"第 # 个棋子的阵营 s", "side s of piece #"}},
    {.about = "(hx,hy) distinct", .name = {"({hx},{hy}) 上有两个棋子", "two pieces on ({hx},{hy})"}},
    {.about = "(x,y) distinct", .name = {"({x},{y}) 上有两个棋子", "two pieces on ({x},{y})"}},
    {.about = "(x,y) != (hx,hy)", .name = {"({x},{y}) 上有两个棋子", "two pieces on ({x},{y})"}},
    {0},
};

static const Group GROUPS[] = {
    {"free-legs", 4, false, 0}, {"one-horse", 10, false, 0}, {"two-horses", 6, false, 0}, {0}};

static const Kind KINDS[] = {
    {.name = {"敌方棋子", "Enemy"}, .z = ENEMY},
    {.name = {"己方棋子", "Own piece"}, .z = OWN},
    {.name = {"马", "Horse"}, .z = HORSE},
    {.z = 0},
};

const BoardProblem horse_problem = {
    .native =
        {
            .id = "horse",
            .lesson = 1,
            .summary = {"马一步能吃到几个敌方棋子", "how many enemies the horses can take"},
            .prompt = {"n，n 行“x y”，m，m 行“x y s”", "n, n lines \"x y\", m, m lines \"x y s\""},
            .groups = GROUPS,
            .mistakes = HORSE_MISTAKES,
            .blind_spots = EVERY_JUMP | EVERY_EDGE,
            .install = install_board,
        },
    .names = {.lists = {{"n", "hx", "hy", NULL, HORSE}, {"m", "x", "y", "s", 0}}},
    .wordings = WORDINGS,
    .exercise = &HORSE_EXERCISE,
    .kinds = KINDS,
    .solve = solve,
    .reference = reference,
    .model = horse_model,
    .generate = horse_generate,
    .probe = horse_probe,
    .explain = horse_explain,
    .read_fen = read_fen,
};
