/* Piles as vertical bars. */
#ifndef TUI_BARS_VIEW_H
#define TUI_BARS_VIEW_H

#include "tui/canvas.h"

#include <trisol/bulgarian.h>

enum { NO_PILE = -1 };

typedef struct {
    const TrisolPiles *piles;
    int newest;                /* the pile that the last round made, or NO_PILE */
    const TrisolPiles *before; /* NULL for a still picture */
    double progress;           /* of the round that led from `before` to `piles` */
    bool outlined;             /* both are sorted, and stand against the staircase */
} BarsScene;

void draw_bars(const Canvas *canvas, Rect area, const BarsScene *scene);
void draw_still_bars(const Canvas *canvas, Rect area, const TrisolPiles *piles);
/* A bar that stands on row `floor`, cut to eighths of a row. Anything above zero shows. */
void draw_column(const Canvas *canvas, int x, int width, int floor, double rows, Style style);

#endif
