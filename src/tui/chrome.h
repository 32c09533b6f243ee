/* Draws what surrounds every screen. `canvas` is the whole window. */
#ifndef TUI_CHROME_H
#define TUI_CHROME_H

#include "tui/screen.h"

Rect chrome_body(Rect window);
void draw_header(const Canvas *canvas, const Chrome *chrome);
/* A long message grows upward from row `bottom`, over the body. */
void draw_message(const Canvas *canvas, int bottom, const Message *message);
void draw_key_bar(const Canvas *canvas, KeyContext context);
/* The keys that the bar has no room for. */
void draw_more_keys(const Canvas *canvas, Rect area, KeyContext context);
/* The binding shown at column `x` of the key bar, or NULL. */
const Binding *key_bar_binding_at(const Canvas *canvas, KeyContext context, int x);
/* `progress` runs from 0 to 1. */
void draw_confetti(const Canvas *canvas, Rect area, double progress);

/* Splits a body into the main area and, if there is room, a panel on the right. */
typedef struct {
    Rect main, panel, keys;
} Columns;

Columns split_body(Rect body);

#endif
