/* Drawing in cells. Text is UTF-8; where the terminal is not, each symbol has an ASCII stand-in. */
#ifndef TUI_CANVAS_H
#define TUI_CANVAS_H

#include "base/scan.h"

typedef struct {
    int x, y, width, height;
} Rect;

typedef enum {
    STYLE_PLAIN,
    STYLE_STRONG,
    STYLE_FAINT,
    STYLE_KEY,
    STYLE_GOOD,
    STYLE_BAD,
    STYLE_BLUE,
    STYLE_TEAL,
    STYLE_GREEN,
    STYLE_AMBER,
    STYLE_RED,
    STYLE_VIOLET,
    STYLE_COUNT,
    STYLE_INVERSE = 1 << 8, /* added to another */
} Style;

static inline Style rainbow(int index) {
    return (Style)(STYLE_BLUE + index % (STYLE_COUNT - STYLE_BLUE));
}

/* A value: drawing outside `clip` does nothing. */
typedef struct {
    Rect clip;
    bool unicode;
    unsigned attributes[STYLE_COUNT];
} Canvas;

/* Once, after the terminal is opened. */
Canvas canvas_open(void);
/* Blanks the frame and returns a canvas for the whole window. */
Canvas canvas_begin(const Canvas *canvas);
void canvas_end(void);
void canvas_repaint_all(void);
Canvas canvas_within(const Canvas *canvas, Rect area);

int text_width(const Canvas *canvas, const char *text);
/* These return the column after the text. */
int draw_text(const Canvas *canvas, int x, int y, Style style, const char *text);
int draw_format(const Canvas *canvas, int x, int y, Style style, const char *format, ...)
    PRINTF_LIKE(5);
int draw_repeated(const Canvas *canvas, int x, int y, Style style, const char *symbol, int count);
/* `x` is the middle column. */
void draw_centred(const Canvas *canvas, int x, int y, Style style, const char *text);
/* Breaks at spaces and newlines, and returns the lines needed. With no height it only measures. */
int draw_wrapped(const Canvas *canvas, Rect area, Style style, const char *text);

static inline bool rect_has(Rect rect, int x, int y) {
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

#endif
