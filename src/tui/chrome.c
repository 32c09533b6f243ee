#include "tui/chrome.h"

#include "base/numbers.h"
#include "base/random.h"

#include <stdarg.h>
#include <string.h>

enum {
    GAP = 2,
    MOST_CONFETTI = 120,

    MORE_KEYS_ROWS = 4,
    PANEL_WIDTH = 26,
    PANEL_NEEDS_WIDTH = 72,
    ROOMY_WIDTH = 150
};

void message_set(Message *message, Style style, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(message->text, sizeof message->text, format, values);
    va_end(values);
    message->style = style;
}

void message_add(Message *message, const char *format, ...) {
    size_t used = strlen(message->text);
    va_list values;
    va_start(values, format);
    vsnprintf(message->text + used, sizeof message->text - used, format, values);
    va_end(values);
}

Rect chrome_body(Rect window, int rows_given_up) {
    return (Rect){1, 1, max_int(window.width - 2, 1),
                  max_int(window.height - 3 - rows_given_up, 1)};
}

Columns split_body(Rect body) {
    Columns columns = {.main = body};
    if (body.width < PANEL_NEEDS_WIDTH)
        return columns;
    int width = body.width >= ROOMY_WIDTH ? PANEL_WIDTH * 3 / 2 : PANEL_WIDTH;
    /* A wide window gives up as much on the left, to keep the game in the middle. */
    int margin = body.width >= ROOMY_WIDTH ? width : 0;
    columns.main = (Rect){body.x + margin, body.y, body.width - width - 1 - margin, body.height};
    int key_rows = body.height >= 16 ? MORE_KEYS_ROWS + 1 : 0;
    columns.panel =
        (Rect){body.x + body.width - width, body.y + 1, width, body.height - 1 - key_rows};
    columns.keys = (Rect){columns.panel.x, body.y + body.height - key_rows, width, key_rows - 1};
    return columns;
}

void draw_header(const Canvas *canvas, const Chrome *chrome) {
    const char *joint = chrome->verdict.text[0] ? " · " : "";
    int width = text_width(canvas, chrome->status.text) + text_width(canvas, joint) +
                text_width(canvas, chrome->verdict.text);
    int x = canvas->clip.width - 1 - width;
    if (x >= 1 + text_width(canvas, chrome->title) + GAP || width == 0)
        draw_text(canvas, 1, 0, STYLE_STRONG, chrome->title);
    x = draw_text(canvas, x, 0, chrome->status.style, chrome->status.text);
    x = draw_text(canvas, x, 0, STYLE_PLAIN, joint);
    draw_text(canvas, x, 0, chrome->verdict.style, chrome->verdict.text);
}

int draw_message(const Canvas *canvas, int bottom, const Message *message) {
    Rect area = {1, bottom, canvas->clip.width - 2, 0};
    area.height = min_int(draw_wrapped(canvas, area, message->style, message->text), bottom);
    area.y = bottom + 1 - area.height;
    for (int y = area.y; y <= bottom; y++)
        draw_repeated(canvas, 0, y, STYLE_PLAIN, " ", canvas->clip.width);
    return draw_wrapped(canvas, area, message->style, message->text);
}

void draw_confetti(const Canvas *canvas, Rect area, double progress) {
    static const char *const shapes[] = {"*", "•", "+", "◆"};
    Canvas inside = canvas_within(canvas, area);
    Random random = {0};
    for (int i = 0; i < min_int(area.width * area.height / 16, MOST_CONFETTI); i++) {
        double x = random_between(&random, 0, area.width);
        double drift = random_between(&random, -8, 8);
        double start = random_between(&random, -0.9, 0);
        double fall = random_between(&random, 1.9, 2.6);
        draw_text(&inside, area.x + (int)(x + drift * progress),
                  area.y - 1 + (int)(area.height * (start + fall * progress) + 1), rainbow(i),
                  shapes[i % COUNT_OF(shapes)]);
    }
}
