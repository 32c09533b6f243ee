/* The keys on show: along the bottom row and, for those that do not fit there, below the panel. */
#ifndef TUI_KEY_BAR_H
#define TUI_KEY_BAR_H

#include "tui/canvas.h"
#include "tui/keys.h"

enum { MOST_KEYS_SHOWN = 32 };

typedef struct {
    int count;
    struct {
        const Binding *binding;
        Rect place;
    } keys[MOST_KEYS_SHOWN];
} KeyBar;

/* `canvas` is the whole window. `overflow` may be empty. */
KeyBar key_bar_arrange(const Canvas *canvas, KeyContext context, Rect overflow);
void draw_key_bar(const Canvas *canvas, const KeyBar *bar);
/* The key shown at this cell, or 0. */
char key_bar_key_at(const KeyBar *bar, int x, int y);

#endif
