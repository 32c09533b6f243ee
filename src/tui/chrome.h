/* Draws what surrounds every screen. `canvas` is the whole window. */
#ifndef TUI_CHROME_H
#define TUI_CHROME_H

#include "tui/screen.h"

Rect chrome_body(Rect window, int rows_given_up);
void draw_header(const Canvas *canvas, const Chrome *chrome);
/* A long message grows upward from row `bottom`, over the body. Returns its height. */
int draw_message(const Canvas *canvas, int bottom, const Message *message);
/* `progress` runs from 0 to 1. */
void draw_confetti(const Canvas *canvas, Rect area, double progress);

/* Splits a body into the main area and, if there is room, a panel on the right. */
typedef struct {
    Rect main, panel, keys;
} Columns;

Columns split_body(Rect body);

#endif
