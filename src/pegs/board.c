#include "base/bits.h"
#include "base/scan.h"
#include "pegs/geometry.h"

#include <assert.h>

static bool is_hole(const TrisolBoard *board, int hole) {
    return hole >= 1 && hole <= trisol_hole_count(board->rows);
}

bool trisol_board_is_valid(const TrisolBoard *board, TrisolError *error) {
    if (board->rows < 1 || board->rows > TRISOL_MAX_ROWS)
        return fail(error, "the row count must be from 1 to %d", TRISOL_MAX_ROWS);
    int last = trisol_hole_count(board->rows);
    uint64_t outside = (board->occupied[0] & 1) | board->occupied[last / 64] >> last % 64 >> 1;
    int pegs = 0;
    for (int word = 0; word <= last / 64; word++)
        pegs += count_bits(board->occupied[word]);
    for (int word = last / 64 + 1; word < COUNT_OF(board->occupied); word++)
        outside |= board->occupied[word];
    if (outside)
        return fail(error, "a peg stands off the board");
    return pegs == board->pegs || fail(error, "the count of pegs is wrong");
}

TrisolBoard trisol_board_empty(int rows) {
    TrisolBoard board = {.rows = rows};
    assert(trisol_board_is_valid(&board, NULL));
    return board;
}

bool trisol_board_has_peg(const TrisolBoard *board, int hole) {
    return is_hole(board, hole) && bit_test(board->occupied, hole);
}

void trisol_board_set(TrisolBoard *board, int hole, bool peg) {
    if (is_hole(board, hole) && bit_test(board->occupied, hole) != peg) {
        bit_flip(board->occupied, hole);
        board->pegs += peg ? 1 : -1;
    }
    assert(trisol_board_is_valid(board, NULL));
}

/* Any three holes in a line have the values 1, 2 and 3, which XOR to zero. So a jump, which flips
 * all three, keeps the XOR of the pegs' values: the position class. */
static int class_value(TrisolPlace place) {
    return (place.row + place.column) % 3 + 1;
}

static int position_class(const TrisolBoard *board) {
    int result = 0;
    for (int row = 0, hole = 1; row < board->rows; row++)
        for (int column = 0; column <= row; column++, hole++)
            if (bit_test(board->occupied, hole))
                result ^= class_value((TrisolPlace){row, column});
    return result;
}

bool trisol_board_class_allows(const TrisolBoard *board, int finish) {
    if (finish == TRISOL_ANY_HOLE)
        return position_class(board) != 0;
    return is_hole(board, finish) && position_class(board) == class_value(trisol_place_of(finish));
}

TrisolBoard trisol_board_vacancy(int rows, int hole) {
    TrisolBoard board = trisol_board_empty(rows);
    for (board.pegs = 0; board.pegs < trisol_hole_count(rows);)
        bit_set(board.occupied, ++board.pegs);
    /* Bell (arXiv math/0703865): from 4 rows up, every vacancy that its class allows can be won.
     * Holes 1 and 2 differ in value, so one of them is allowed. Smaller boards have no win. */
    if (hole == 0)
        hole = rows >= 4 && position_class(&board) == class_value(trisol_place_of(1)) ? 2 : 1;
    trisol_board_set(&board, hole, false);
    return board;
}

bool trisol_board_is_won(const TrisolBoard *board, int finish) {
    return board->pegs == 1 && (finish == TRISOL_ANY_HOLE || trisol_board_has_peg(board, finish));
}

bool trisol_board_can_jump(const TrisolBoard *board, TrisolJump jump, TrisolError *why_not) {
    if (!is_hole(board, jump.from) || !is_hole(board, jump.to))
        return fail(why_not, "there is no hole %d; the holes are 1 to %d",
                    is_hole(board, jump.from) ? jump.to : jump.from,
                    trisol_hole_count(board->rows));
    if (!trisol_board_has_peg(board, jump.from))
        return fail(why_not, "hole %d has no peg to move", jump.from);
    int over = trisol_jumped_hole(jump);
    if (!over)
        return fail(why_not, "holes %d and %d are not two apart in a straight line", jump.from,
                    jump.to);
    if (trisol_board_has_peg(board, jump.to))
        return fail(why_not, "hole %d is not empty", jump.to);
    if (!trisol_board_has_peg(board, over))
        return fail(why_not, "hole %d has no peg to jump over", over);
    return true;
}

int trisol_board_jumps_from(const TrisolBoard *board, int hole,
                            TrisolJump jumps[TRISOL_DIRECTIONS]) {
    static const int in_hole_order[TRISOL_DIRECTIONS] = {4, 5, 3, 0, 2, 1};
    if (!trisol_board_has_peg(board, hole))
        return 0;
    TrisolPlace place = trisol_place_of(hole);
    int count = 0;
    for (int i = 0; i < TRISOL_DIRECTIONS; i++) {
        TrisolJump jump = {hole, hole_towards(board->rows, place, in_hole_order[i], 2)};
        if (jump.to && !bit_test(board->occupied, jump.to) &&
            trisol_board_can_jump(board, jump, NULL))
            jumps[count++] = jump;
    }
    return count;
}

int trisol_board_jumps(const TrisolBoard *board, TrisolJump *jumps) {
    TrisolJump unwanted[TRISOL_DIRECTIONS] = {{0}};
    int count = 0;
    for (int hole = 1; hole <= trisol_hole_count(board->rows); hole++)
        count += trisol_board_jumps_from(board, hole, jumps ? jumps + count : unwanted);
    return count;
}

static void flip_line(TrisolBoard *board, TrisolJump jump, int change_in_pegs) {
    bit_flip(board->occupied, jump.from);
    bit_flip(board->occupied, trisol_jumped_hole(jump));
    bit_flip(board->occupied, jump.to);
    board->pegs += change_in_pegs;
    assert(trisol_board_is_valid(board, NULL));
}

bool trisol_board_jump(TrisolBoard *board, TrisolJump jump) {
    if (!trisol_board_can_jump(board, jump, NULL))
        return false;
    flip_line(board, jump, -1);
    return true;
}

bool trisol_board_undo(TrisolBoard *board, TrisolJump jump) {
    int over = trisol_jumped_hole(jump);
    if (!over || !is_hole(board, jump.from) || !trisol_board_has_peg(board, jump.to) ||
        trisol_board_has_peg(board, jump.from) || trisol_board_has_peg(board, over))
        return false;
    flip_line(board, jump, +1);
    return true;
}

int trisol_board_play(TrisolBoard *board, const TrisolJump *jumps, int count) {
    int played = 0;
    while (played < count && trisol_board_jump(board, jumps[played]))
        played++;
    return played;
}
