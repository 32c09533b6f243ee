#include "tui/list.h"

#include "base/numbers.h"

enum { LEAST_PREVIEW_WIDTH = 26, MOST_WIDTH = 130, MOST_PREVIEW_HEIGHT = 40 };

void list_arrange(List *list, Rect body, int width) {
    int used = min_int(body.width, MOST_WIDTH);
    bool previews = used - width - 2 >= LEAST_PREVIEW_WIDTH;
    width = min_int(width, body.width);
    list->spacing = 2 * list->count < body.height ? 2 : 1;
    /* A list that scrolls leaves a row at each end to say so. */
    int height = list->count <= body.height ? (list->count - 1) * list->spacing + 1
                                            : max_int(body.height - 2, 1);
    list->area = (Rect){body.x + (body.width - (previews ? used : width)) / 2,
                        body.y + (body.height - height) / 2, width, height};
    int preview_height = min_int(body.height - 2, MOST_PREVIEW_HEIGHT);
    list->preview = (Rect){list->area.x + width + 2, body.y + (body.height - preview_height) / 2,
                           previews ? used - width - 2 : 0, preview_height};
    int visible = (height - 1) / list->spacing + 1;
    list->chosen = clamp_int(list->chosen, 0, list->count - 1);
    list->first = clamp_int(list->first, list->chosen + 2 - visible, list->chosen - 1);
    list->first = clamp_int(list->first, 0, list->count - visible);
}

bool list_act(List *list, Action action) {
    if (action == ACT_UP || action == ACT_DOWN)
        list->chosen = (list->chosen + (action == ACT_UP ? list->count - 1 : 1)) % list->count;
    else if (action == ACT_TO_START || action == ACT_TO_END)
        list->chosen = action == ACT_TO_START ? 0 : list->count - 1;
    else
        return false;
    return true;
}

bool list_click(List *list, int x, int y) {
    if (!rect_has(list->area, x, y) || (y - list->area.y) % list->spacing != 0)
        return false;
    list->chosen = list->first + (y - list->area.y) / list->spacing;
    return true;
}

void list_draw_item(const List *list, const Canvas *canvas, int item, const char *label,
                    const char *note, Style note_style) {
    Rect area = list->area;
    Canvas inside = canvas_within(canvas, area);
    int y = area.y + (item - list->first) * list->spacing;
    bool chosen = item == list->chosen;
    draw_text(&inside, area.x, y, STYLE_KEY, chosen ? "►" : " ");
    draw_text(&inside, area.x + 2, y, chosen ? STYLE_KEY : STYLE_PLAIN, label);
    draw_text(&inside, area.x + area.width - text_width(canvas, note), y, note_style, note);
    if (y == area.y - 1 || y == area.y + area.height)
        draw_text(canvas, area.x + 2, y, STYLE_FAINT, y < area.y ? "↑ more" : "↓ more");
}
