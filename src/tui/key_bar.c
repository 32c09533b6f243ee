#include "tui/key_bar.h"

enum { GAP = 2, MOST_RANK = 15 };

KeyBar key_bar_arrange(const Canvas *canvas, KeyContext context, Rect overflow) {
    KeyBar bar = {0};
    for (int i = 0; i < BINDING_COUNT && bar.count < MOST_KEYS_SHOWN; i++) {
        const Binding *binding = &BINDINGS[i];
        if (binding->contexts & context && binding->rank > 0) {
            bar.keys[bar.count].binding = binding;
            bar.keys[bar.count++].place.width =
                text_width(canvas, binding->name) + 1 + text_width(canvas, binding->word);
        }
    }
    bool fits[MOST_KEYS_SHOWN] = {false};
    int room = canvas->clip.width - 2 + GAP;
    for (int rank = 1; rank <= MOST_RANK; rank++) {
        for (int i = 0; i < bar.count; i++) {
            if (bar.keys[i].binding->rank == rank && bar.keys[i].place.width + GAP <= room) {
                fits[i] = true;
                room -= bar.keys[i].place.width + GAP;
            }
        }
    }
    for (int i = 0, x = 1, spilt = 0; i < bar.count; i++) {
        Rect *place = &bar.keys[i].place;
        if (fits[i]) {
            *place = (Rect){x, canvas->clip.height - 1, place->width, 1};
            x += place->width + GAP;
        } else if (spilt < 2 * overflow.height) {
            *place = (Rect){overflow.x + spilt % 2 * overflow.width / 2, overflow.y + spilt / 2,
                            place->width, 1};
            spilt++;
        }
    }
    return bar;
}

void draw_key_bar(const Canvas *canvas, const KeyBar *bar) {
    for (int i = 0; i < bar->count; i++) {
        Rect place = bar->keys[i].place;
        if (place.height == 0)
            continue;
        bool on_bar = place.y == canvas->clip.height - 1;
        int x = draw_text(canvas, place.x, place.y, on_bar ? STYLE_KEY : STYLE_BLUE,
                          bar->keys[i].binding->name);
        draw_text(canvas, x + 1, place.y, on_bar ? STYLE_PLAIN : STYLE_FAINT,
                  bar->keys[i].binding->word);
    }
}

char key_bar_key_at(const KeyBar *bar, int x, int y) {
    for (int i = 0; i < bar->count; i++)
        if (rect_has(bar->keys[i].place, x, y))
            return bar->keys[i].binding->keys[0];
    return 0;
}
