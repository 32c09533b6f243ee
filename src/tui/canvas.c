#include "tui/canvas.h"

#include "base/numbers.h"

#include <curses.h>
#include <langinfo.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { DEFAULT_COLOUR = -1 };

/* Mid tones, which read on both light and dark backgrounds. */
static const struct {
    short of_256, of_8;
    attr_t emphasis;
} LOOKS[STYLE_COUNT] = {
    [STYLE_PLAIN] = {DEFAULT_COLOUR, DEFAULT_COLOUR, A_NORMAL},
    [STYLE_STRONG] = {DEFAULT_COLOUR, DEFAULT_COLOUR, A_BOLD},
    [STYLE_FAINT] = {244, DEFAULT_COLOUR, A_NORMAL},
    [STYLE_KEY] = {32, COLOR_CYAN, A_BOLD},
    [STYLE_GOOD] = {34, COLOR_GREEN, A_BOLD},
    [STYLE_BAD] = {167, COLOR_RED, A_BOLD},
    [STYLE_BLUE] = {32, COLOR_CYAN, A_NORMAL},
    [STYLE_TEAL] = {37, COLOR_GREEN, A_NORMAL},
    [STYLE_GREEN] = {34, COLOR_GREEN, A_NORMAL},
    [STYLE_AMBER] = {172, COLOR_MAGENTA, A_NORMAL},
    [STYLE_RED] = {167, COLOR_RED, A_NORMAL},
    [STYLE_VIOLET] = {134, COLOR_MAGENTA, A_NORMAL},
};

static const struct {
    const char *symbols;
    char ascii;
} STAND_INS[] = {
    {"█▇▆▅▄▃▂▁▀▬", '#'}, {"●", '*'},  {"○", 'o'},  {"◉", '@'},   {"◎✓", '+'},   {"•░╭╮…", '.'},
    {"─·", '-'},         {"═", '='},  {"│║", '|'}, {"╰╯", '\''}, {"╔╗╚╝", '+'}, {"←«◄", '<'},
    {"→»►", '>'},        {"↑▲", '^'}, {"↓▼", 'v'}, {"✗×", 'x'},  {"◆◇", '%'},
};

Canvas canvas_open(void) {
    Canvas canvas = {.unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0};
    const char *no_colour = getenv("NO_COLOR");
    bool coloured = !(no_colour && *no_colour) && has_colors() && start_color() == OK &&
                    use_default_colors() == OK;
    for (int style = 0; style < STYLE_COUNT; style++) {
        short colour = LOOKS[style].of_8;
        if (COLORS == 256)
            colour = LOOKS[style].of_256;
        canvas.attributes[style] = LOOKS[style].emphasis;
        if (coloured && colour != DEFAULT_COLOUR &&
            init_pair((short)style, colour, DEFAULT_COLOUR) == OK)
            canvas.attributes[style] |= (unsigned)COLOR_PAIR(style);
    }
    return canvas;
}

Canvas canvas_begin(const Canvas *canvas) {
    Canvas whole = *canvas;
    whole.clip = (Rect){0, 0, COLS, LINES};
    erase();
    return whole;
}

void canvas_end(void) {
    leaveok(stdscr, TRUE);
    refresh();
}

void canvas_repaint_all(void) {
    clearok(curscr, TRUE);
}

Canvas canvas_within(const Canvas *canvas, Rect area) {
    Canvas part = *canvas;
    Rect outer = canvas->clip;
    part.clip.x = max_int(area.x, outer.x);
    part.clip.y = max_int(area.y, outer.y);
    part.clip.width = min_int(area.x + area.width, outer.x + outer.width) - part.clip.x;
    part.clip.height = min_int(area.y + area.height, outer.y + outer.height) - part.clip.y;
    return part;
}

typedef struct {
    wchar_t character;
    int bytes, width;
} Glyph;

static Glyph stand_in(const char *text) {
    char symbol[5] = {*text};
    int bytes = 1;
    for (; bytes < 4 && (text[bytes] & 0xC0) == 0x80; bytes++)
        symbol[bytes] = text[bytes];
    for (int i = 0; bytes > 1 && i < COUNT_OF(STAND_INS); i++)
        if (strstr(STAND_INS[i].symbols, symbol))
            return (Glyph){(unsigned char)STAND_INS[i].ascii, bytes, 1};
    return (Glyph){L'?', bytes, 1};
}

/* Whatever cannot be printed becomes '?', so no text can reach the terminal as a code. */
static Glyph first_glyph(const Canvas *canvas, const char *text) {
    if (*text >= ' ' && *text <= '~')
        return (Glyph){(unsigned char)*text, 1, 1};
    if (!canvas->unicode)
        return stand_in(text);
    mbstate_t state = {0};
    wchar_t character;
    size_t bytes = mbrtowc(&character, text, 4, &state);
    if (bytes > 4 || wcwidth(character) < 0)
        return (Glyph){L'?', 1, 1};
    return (Glyph){character, (int)bytes, wcwidth(character)};
}

static int draw_glyph(const Canvas *canvas, int x, int y, Style style, Glyph glyph) {
    if (glyph.width > 0 && rect_has(canvas->clip, x, y) &&
        rect_has(canvas->clip, x + glyph.width - 1, y)) {
        attr_t attributes = canvas->attributes[style & (STYLE_INVERSE - 1)];
        if (style & STYLE_INVERSE)
            attributes |= A_REVERSE;
        const wchar_t characters[] = {glyph.character, L'\0'};
        cchar_t cell;
        setcchar(&cell, characters, attributes & ~A_COLOR, (short)PAIR_NUMBER((int)attributes),
                 NULL);
        mvadd_wch(y, x, &cell);
    }
    return x + glyph.width;
}

static int draw_span(const Canvas *canvas, int x, int y, Style style, const char *text,
                     const char *end) {
    while (text < end) {
        Glyph glyph = first_glyph(canvas, text);
        x = draw_glyph(canvas, x, y, style, glyph);
        text += glyph.bytes;
    }
    return x;
}

int draw_text(const Canvas *canvas, int x, int y, Style style, const char *text) {
    return draw_span(canvas, x, y, style, text, text + strlen(text));
}

int text_width(const Canvas *canvas, const char *text) {
    return draw_text(canvas, 0, -1, STYLE_PLAIN, text);
}

int draw_format(const Canvas *canvas, int x, int y, Style style, const char *format, ...) {
    char text[256];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    return draw_text(canvas, x, y, style, text);
}

int draw_repeated(const Canvas *canvas, int x, int y, Style style, const char *symbol, int count) {
    Glyph glyph = first_glyph(canvas, symbol);
    for (int i = 0; i < count; i++)
        x = draw_glyph(canvas, x, y, style, glyph);
    return x;
}

void draw_centred(const Canvas *canvas, int x, int y, Style style, const char *text) {
    draw_text(canvas, x - text_width(canvas, text) / 2, y, style, text);
}

static const char *line_end(const Canvas *canvas, const char *text, int width) {
    const char *last_space = NULL;
    const char *at = text;
    for (int used = 0; *at && *at != '\n';) {
        Glyph glyph = first_glyph(canvas, at);
        last_space = *at == ' ' ? at : last_space;
        used += glyph.width;
        if (used > width && at > text)
            return last_space ? last_space : at;
        at += glyph.bytes;
    }
    return at;
}

int draw_wrapped(const Canvas *canvas, Rect area, Style style, const char *text) {
    Canvas inside = canvas_within(canvas, area);
    int lines = 0;
    for (; *text; lines++) {
        const char *end = line_end(canvas, text, area.width);
        draw_span(&inside, area.x, area.y + lines, style, text, end);
        text = end + (*end == ' ' || *end == '\n');
    }
    return lines;
}
