/* The horse's jump: with legs on a xiangqi board, and without them on an empty board of any size. */
#ifndef QIPAN_XIANGQI_H
#define QIPAN_XIANGQI_H

#include <qipan/common.h>

#ifdef __cplusplus
extern "C" {
#endif

#define QIPAN_FILES 9
#define QIPAN_RANKS 10

/* at[x][y], with x from Red's left and y from Red's back rank. A point holds 0 or a FEN letter: K general, A adviser,
 * B elephant, N horse, R chariot, C cannon, P soldier; upper case for Red and lower case for Black. The position need
 * not be one that a game can reach. */
typedef struct qipan_position {
    char at[QIPAN_FILES][QIPAN_RANKS];
    bool black_to_move;
} qipan_position;

typedef enum qipan_jump_result {
    QIPAN_JUMP_EMPTY = 0,
    QIPAN_JUMP_CAPTURE = 1,
    QIPAN_JUMP_OWN_PIECE = 2,
    QIPAN_JUMP_BLOCKED = 3 /* a piece stands on the leg, whatever is on the target */
} qipan_jump_result;

typedef struct qipan_jump {
    qipan_point target, leg;
    qipan_jump_result result;
} qipan_jump;

/* Lists the jumps, eight at most, that keep the horse on `from` on the board. There must be a horse there, of either
 * side. Pins and check play no part. Constant time. */
QIPAN_API qipan_status qipan_horse_jumps(const qipan_position *position, qipan_point from, qipan_jump jumps[8],
                                         size_t *count);

/* Counts the enemy pieces that at least one horse of the side to move can take. Constant time. */
QIPAN_API qipan_status qipan_horse_captures(const qipan_position *position, size_t *count);

/* Later releases may add faults. */
typedef enum qipan_fen_fault {
    QIPAN_FEN_PIECE = 1, /* neither a piece letter nor a digit from 1 to 9 */
    QIPAN_FEN_WIDTH = 2, /* a row does not have 9 points */
    QIPAN_FEN_ROWS = 3,  /* the board does not have 10 rows */
    QIPAN_FEN_SIDE = 4,  /* the side is not w, r or b */
    QIPAN_FEN_MOVES = 5, /* a move list follows; engines number ranks in two ways, so it is not played */
    QIPAN_FEN_EXTRA = 6  /* other text follows */
} qipan_fen_fault;

typedef struct qipan_fen_error {
    qipan_fen_fault fault;
    size_t offset; /* in bytes from the start of the text */
} qipan_fen_error;

/* Reads one position. Takes H for N and E for B; w, r or b for the side, which is Red when missing; and the wrappers
 * `position fen ...`, `position startpos` and `[FEN "..."]`. Bad text gives QIPAN_INVALID and fills `error`, which may
 * be null. Linear time. */
QIPAN_API qipan_status qipan_fen_read(const char *text, qipan_position *position, qipan_fen_error *error);

#define QIPAN_FEN_SIZE 112

/* Writes all six fields and a final NUL, with the letters N and B and the side w or b. Constant time. */
QIPAN_API qipan_status qipan_fen_write(const qipan_position *position, char text[QIPAN_FEN_SIZE]);

/* Fills jumps[x * columns + y] with the fewest jumps from `start` to (x, y) on an empty board, or -1 where none leads.
 * At most 2^30 points. Time is linear in the points, and extra memory in the sides. After QIPAN_NO_MEMORY, `jumps`
 * holds nothing of use. */
QIPAN_API qipan_status qipan_knight_distances(int32_t rows, int32_t columns, qipan_point start, int32_t *jumps);

#ifdef __cplusplus
}
#endif

#endif
