#include "base/numbers.h"
#include "tui/screens.h"

enum { NAME_WIDTH = 6, COLUMN_WIDTH = 39, MOST_WIDTH = 2 * COLUMN_WIDTH + 6 };

typedef struct {
    Screen screen;
    const char *about;
    KeyContext subject;
    int scroll;
    int height; /* of the whole text */
} Help;

/* Returns the height. */
static int draw_page(const Help *help, const Canvas *canvas) {
    Rect body = help->screen.body;
    int width = min_int(body.width, MOST_WIDTH);
    Rect text = {body.x + (body.width - width) / 2, body.y + 1 - help->scroll, width, INT16_MAX};
    int top = text.y + draw_wrapped(canvas, text, STYLE_PLAIN, help->about) + 1;
    const Binding *shown[64];
    int count = 0;
    for (int i = 0; i < BINDING_COUNT && count < COUNT_OF(shown); i++)
        if (BINDINGS[i].contexts & help->subject && BINDINGS[i].help)
            shown[count++] = &BINDINGS[i];
    int rows = width >= 2 * COLUMN_WIDTH && count > 8 ? (count + 1) / 2 : count;
    for (int i = 0; i < count; i++) {
        int x = text.x + i / rows * (width / 2 + 1);
        draw_text(canvas, x, top + i % rows, STYLE_KEY, shown[i]->name);
        draw_text(canvas, x + NAME_WIDTH, top + i % rows, STYLE_PLAIN, shown[i]->help);
    }
    return top + rows - text.y + 1;
}

static void update(Screen *screen) {
    Help *help = (Help *)screen;
    const Canvas nowhere = {0};
    help->height = draw_page(help, &nowhere);
    help->scroll = clamp_int(help->scroll, 0, help->height - screen->body.height);
}

static void act(Screen *screen, Action action, char key) {
    (void)key;
    if (action == ACT_LEAVE)
        app_leave(screen->app);
    else
        ((Help *)screen)->scroll += action == ACT_UP ? -1 : 1;
}

static void draw(const Screen *screen, const Canvas *canvas, Chrome *chrome) {
    const Help *help = (const Help *)screen;
    snprintf(chrome->title, sizeof chrome->title, "Help");
    draw_page(help, canvas);
    if (help->scroll + screen->body.height < help->height)
        message_set(&chrome->advice, STYLE_FAINT, "↓ more");
}

static const ScreenKind KIND = {.act = act, .update = update, .draw = draw};

Screen *help_screen(App *app, const Screen *subject) {
    Help *help = screen_create(app, &KIND, IN_HELP, sizeof *help);
    if (!help)
        return NULL;
    help->about = subject->kind->about;
    help->subject = screen_context(subject);
    return &help->screen;
}
