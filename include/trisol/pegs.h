/* Triangular peg solitaire: geometry, the board and its notations. */
#ifndef TRISOL_PEGS_H
#define TRISOL_PEGS_H

#include <trisol/common.h>

enum {
    TRISOL_MAX_ROWS = 100,
    TRISOL_MAX_HOLES = TRISOL_MAX_ROWS * (TRISOL_MAX_ROWS + 1) / 2,
    TRISOL_DIRECTIONS = 6, /* direction d + 3 is the opposite of d */
    TRISOL_MAX_LEGAL_JUMPS = 3 * TRISOL_MAX_HOLES,
    TRISOL_MAX_FILE_BYTES = 1 << 20, /* of a board file or a jump list */
    TRISOL_BOARD_TEXT_SIZE = 3 * TRISOL_MAX_HOLES + 8,
    TRISOL_ANY_HOLE = 0, /* as a finishing hole: the last peg may stand anywhere */
};

/* Holes are numbered from 1, row by row from the top. Rows and columns count from 0. */
typedef struct {
    int row, column;
} TrisolPlace;

typedef struct {
    int from, to;
} TrisolJump;

TRISOL_API int trisol_hole_count(int rows);
/* The hole's number, or 0 for a place off the board. */
TRISOL_API int trisol_hole_at(int rows, TrisolPlace place);
TRISOL_API TrisolPlace trisol_place_of(int hole);
TRISOL_API TrisolPlace trisol_step(TrisolPlace place, int direction, int steps);
/* The hole between the jump's ends, or 0 unless they are two apart in a straight line. */
TRISOL_API int trisol_jumped_hole(TrisolJump jump);
/* Jumps in a row by one peg make one move. */
TRISOL_API int trisol_count_moves(const TrisolJump *jumps, int count);

/* A plain value: copy it by assignment.
 *
 * Meaning: a triangle of `rows` rows in which hole h holds a peg when bit h of `occupied` is set.
 * Invariant: 1 <= rows <= TRISOL_MAX_ROWS; only the bits of the board's holes may be set; `pegs`
 * is the number of set bits. */
typedef struct {
    int rows;
    int pegs;
    uint64_t occupied[TRISOL_MAX_HOLES / 64 + 1];
} TrisolBoard;

/* Checks the invariant. Here and everywhere, `error` may be NULL. */
TRISOL_API bool trisol_board_is_valid(const TrisolBoard *board, TrisolError *error);
TRISOL_API TrisolBoard trisol_board_empty(int rows);
/* A peg in every hole but `hole`. Hole 0 picks the first vacancy that can be won, else hole 1. */
TRISOL_API TrisolBoard trisol_board_vacancy(int rows, int hole);
/* False for any number that is not a hole of the board. */
TRISOL_API bool trisol_board_has_peg(const TrisolBoard *board, int hole);
TRISOL_API void trisol_board_set(TrisolBoard *board, int hole, bool peg);
/* One peg is left, in `finish` unless that is TRISOL_ANY_HOLE. */
TRISOL_API bool trisol_board_is_won(const TrisolBoard *board, int finish);
/* False when the position class, which no jump changes, rules out a win in `finish`. */
TRISOL_API bool trisol_board_class_allows(const TrisolBoard *board, int finish);

TRISOL_API bool trisol_board_can_jump(const TrisolBoard *board, TrisolJump jump,
                                      TrisolError *why_not);
/* Writes the legal jumps of the peg in `hole` and returns how many there are. */
TRISOL_API int trisol_board_jumps_from(const TrisolBoard *board, int hole,
                                       TrisolJump jumps[TRISOL_DIRECTIONS]);
/* The same for the whole board. Three for each hole is always room enough; NULL only counts. */
TRISOL_API int trisol_board_jumps(const TrisolBoard *board, TrisolJump *jumps);
/* Both leave the board alone and return false when the jump, or taking it back, is illegal. */
TRISOL_API bool trisol_board_jump(TrisolBoard *board, TrisolJump jump);
TRISOL_API bool trisol_board_undo(TrisolBoard *board, TrisolJump jump);
/* Plays jumps up to the first illegal one and returns how many it played. */
TRISOL_API int trisol_board_play(TrisolBoard *board, const TrisolJump *jumps, int count);

/* Reads a board file. On failure `board` is unchanged. */
TRISOL_API bool trisol_board_parse(const char *text, size_t length, TrisolBoard *board,
                                   TrisolError *error);
/* Writes a board file with a closing NUL and returns its length. */
TRISOL_API size_t trisol_board_print(const TrisolBoard *board, char text[TRISOL_BOARD_TEXT_SIZE]);

/* A game has fewer jumps than holes, so the first illegal jump of a longer list is among those
 * kept. */
typedef struct {
    bool claims_no_win; /* the text is TRISOL_NO_WIN_TEXT */
    int count;
    TrisolJump jumps[TRISOL_MAX_HOLES];
    int lines[TRISOL_MAX_HOLES]; /* where each jump was written */
} TrisolJumpList;

#define TRISOL_NO_WIN_TEXT "No winning sequences"

/* Reads jumps such as "4-1" and chains such as "4-1-6". It does not judge them. */
TRISOL_API bool trisol_jumps_parse(const char *text, size_t length, TrisolJumpList *list,
                                   TrisolError *error);

#endif
