/* Distances on the triangular grid, for the solver and the views. */
#ifndef PEGS_GEOMETRY_H
#define PEGS_GEOMETRY_H

#include "base/numbers.h"

#include <stdlib.h>
#include <trisol/pegs.h>

enum { AXES = TRISOL_DIRECTIONS / 2 };

static inline TrisolPlace place_minus(TrisolPlace a, TrisolPlace b) {
    return (TrisolPlace){a.row - b.row, a.column - b.column};
}

/* As the crow flies, squared, with neighbours one apart. */
static inline int squared_length(TrisolPlace offset) {
    return offset.row * offset.row + offset.column * offset.column - offset.row * offset.column;
}

/* In steps from neighbour to neighbour. */
static inline int step_length(TrisolPlace offset) {
    return max_int(max_int(abs(offset.row), abs(offset.column)), abs(offset.row - offset.column));
}

/* 0 inside the board, 1 on an edge, 2 or more in a corner. */
static inline int edges_at(int rows, TrisolPlace place) {
    return (place.column == 0) + (place.column == place.row) + (place.row == rows - 1);
}

/* The hole `steps` away, or 0. */
static inline int hole_towards(int rows, TrisolPlace place, int direction, int steps) {
    return trisol_hole_at(rows, trisol_step(place, direction, steps));
}

#endif
