/* Chooses one of the positions that lead to a Bulgarian game's start. */
#include "base/numbers.h"
#include "tui/bars_view.h"
#include "tui/list.h"
#include "tui/rounds_view.h"
#include "tui/screens.h"

enum { LIST_WIDTH = 32 };

typedef struct {
    char piles[RECENT_TEXT_SIZE];
    int count;
    bool is_garden;
} Label;

typedef struct {
    Screen screen;
    Screen *bulgarian;
    const TrisolPiles *start;
    List list;
    TrisolPiles shown;
    int shown_index;
    Label labels[]; /* filled in as they scroll into view */
} Past;

static void close_past(Screen *screen) {
    trisol_piles_free(&((Past *)screen)->shown);
}

static void update(Screen *screen) {
    Past *past = (Past *)screen;
    List *list = &past->list;
    list_arrange(list, screen->body, LIST_WIDTH);
    for (int i = list->first; i < min_int(list->count, list->first + list->area.height); i++) {
        TrisolPiles piles;
        if (past->labels[i].piles[0] || !trisol_predecessor(past->start, i, &piles))
            continue;
        trisol_piles_print(&piles, past->labels[i].piles, RECENT_TEXT_SIZE);
        past->labels[i].count = piles.count;
        past->labels[i].is_garden = trisol_predecessor_count(&piles) == 0;
        trisol_piles_free(&piles);
    }
    if (!past->shown.sizes || past->shown_index != list->chosen) {
        close_past(screen);
        past->shown_index = list->chosen;
        trisol_predecessor(past->start, list->chosen, &past->shown);
    }
}

static void act(Screen *screen, Action action, char key) {
    (void)key;
    Past *past = (Past *)screen;
    if (list_act(&past->list, action))
        return;
    if (action == ACT_CHOOSE && past->shown.sizes)
        bulgarian_begin(past->bulgarian, &past->shown);
    app_leave(screen->app);
}

static void click(Screen *screen, int x, int y) {
    Past *past = (Past *)screen;
    if (list_click(&past->list, x, y) && past->list.chosen == past->shown_index)
        act(screen, ACT_CHOOSE, 0);
}

static void draw(const Screen *screen, const Canvas *canvas, Chrome *chrome) {
    const Past *past = (const Past *)screen;
    const List *list = &past->list;
    snprintf(chrome->title, sizeof chrome->title, "Before the start");
    message_add(&chrome->status, "%d predecessor%s", list->count, plural((uint64_t)list->count));
    for (int i = 0; i < list->count; i++) {
        Message label;
        message_set(&label, STYLE_PLAIN, "%s", past->labels[i].piles);
        /* Long lists of piles begin alike, but no two have the same length. */
        Message note = {0};
        message_add(&note, "%d pile%s", past->labels[i].count,
                    plural((uint64_t)past->labels[i].count));
        fit_piles_text(&label, LIST_WIDTH - 4 - text_width(canvas, note.text));
        list_draw_item(list, canvas, i, label.text, note.text, STYLE_FAINT);
    }
    if (list->preview.width > 0 && past->shown.sizes)
        draw_still_bars(canvas, list->preview, &past->shown);
    message_set(&chrome->advice, STYLE_FAINT, "One round from here gives the start.%s",
                past->labels[list->chosen].is_garden ? " Nothing leads here: a Garden of Eden."
                                                     : "");
}

static const ScreenKind KIND = {
    .about =
        "One round turns each of these positions into the start of your game, though perhaps in "
        "another order. A position that nothing leads to is called a Garden of Eden.",
    .act = act,
    .click = click,
    .update = update,
    .close = close_past,
    .draw = draw,
};

Screen *past_screen(Screen *bulgarian, const PileGame *game) {
    int count = trisol_predecessor_count(&game->start);
    Past *past =
        screen_create(bulgarian->app, &KIND, IN_PAST, sizeof *past + (size_t)count * sizeof(Label));
    if (!past)
        return NULL;
    past->bulgarian = bulgarian;
    past->start = &game->start;
    past->list.count = count;
    return &past->screen;
}
