/* A column of choices that scrolls, with room beside it to show the chosen one. */
#ifndef TUI_LIST_H
#define TUI_LIST_H

#include "tui/canvas.h"
#include "tui/keys.h"

typedef struct {
    int count, chosen;
    int first; /* the item on the top row */
    int spacing;
    Rect area;
    Rect preview; /* no width when there is no room */
} List;

/* Lays it out in `body`, and scrolls to the chosen item. */
void list_arrange(List *list, Rect body, int width);
/* False if the action is not the list's. */
bool list_act(List *list, Action action);
/* Chooses the item at this cell; false if there is none. */
bool list_click(List *list, int x, int y);
void list_draw_item(const List *list, const Canvas *canvas, int item, const char *label,
                    const char *note, Style note_style);

#endif
