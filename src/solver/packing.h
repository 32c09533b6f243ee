/* Positions as short bit strings for the exhaustive search: one bit for each hole that a peg could
 * ever reach, so ten rows, or a small game on a large board, fit one word. */
#ifndef SOLVER_PACKING_H
#define SOLVER_PACKING_H

#include "base/memory.h"
#include "pegs/geometry.h"

enum {
    MAX_WORDS = TRISOL_MAX_HOLES / 64 + 1,
    AXIS_SLOTS = AXES + 1, /* padded to fill a vector register */
};

/* A line is three holes in a row, named by its axis and middle hole. Each array holds sets of
 * `words` words. */
typedef struct {
    int bits, words;
    int *hole_of_bit;
    uint64_t *lines;   /* [middle][axis slot]: the line's holes, which a jump flips */
    uint64_t *ends;    /* [hole][axis slot]: the middles of the lines that end in this hole */
    uint64_t *regions; /* Merson's: when one is full, a move must start inside it */
    int region_count;
} Packing;

/* `holes` has a peg in each hole to keep. False when memory runs out. */
bool packing_open(Packing *packing, const TrisolBoard *holes, Monitor *monitor);
void packing_close(Packing *packing, Monitor *monitor);
void packing_pack(const Packing *packing, const TrisolBoard *board, uint64_t *position);

#endif
