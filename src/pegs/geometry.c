#include "pegs/geometry.h"

#include <math.h>

int trisol_hole_count(int rows) {
    return rows * (rows + 1) / 2;
}

int trisol_hole_at(int rows, TrisolPlace place) {
    if (place.column < 0 || place.column > place.row || place.row >= rows)
        return 0;
    return trisol_hole_count(place.row) + place.column + 1;
}

TrisolPlace trisol_place_of(int hole) {
    int row = ((int)sqrt(8.0 * hole - 7) - 1) / 2;
    return (TrisolPlace){row, hole - trisol_hole_count(row) - 1};
}

TrisolPlace trisol_step(TrisolPlace place, int direction, int steps) {
    static const TrisolPlace unit[TRISOL_DIRECTIONS] = {{0, 1},  {1, 1},   {1, 0},
                                                        {0, -1}, {-1, -1}, {-1, 0}};
    return (TrisolPlace){place.row + steps * unit[direction].row,
                         place.column + steps * unit[direction].column};
}

int trisol_jumped_hole(TrisolJump jump) {
    if (min_int(jump.from, jump.to) < 1 || max_int(jump.from, jump.to) > TRISOL_MAX_HOLES)
        return 0;
    TrisolPlace from = trisol_place_of(jump.from);
    TrisolPlace to = trisol_place_of(jump.to);
    if (squared_length(place_minus(from, to)) != 4)
        return 0;
    TrisolPlace middle = {(from.row + to.row) / 2, (from.column + to.column) / 2};
    return trisol_hole_at(TRISOL_MAX_ROWS, middle);
}

int trisol_count_moves(const TrisolJump *jumps, int count) {
    int moves = 0;
    for (int i = 0; i < count; i++)
        moves += i == 0 || jumps[i].from != jumps[i - 1].to;
    return moves;
}
