#include "tui/bars_view.h"

#include "base/numbers.h"

#include <stdio.h>

enum { LEAST_WIDEST_PITCH = 7 };

/* A round in three acts: the top cards lift, they travel to the new pile, the gaps close. */
static const double LIFTED = 0.2;
static const double LANDED = 0.75;

typedef enum { LABELS_IN_LINE, LABELS_STAGGERED, LABELS_DOWNWARD } Labels;

/* Where bars stand and how tall a card is. Fractions appear only between two layouts. */
typedef struct {
    double left, pitch, width;
    double card_rows;
    int floor; /* the bars' lowest row; the baseline and the labels lie below */
    Labels labels;
} Layout;

static int tallest_of(const TrisolPiles *piles, int first, int end) {
    int tallest = 0;
    for (int i = first; i < min_int(end, piles->count); i++)
        tallest = max_int(tallest, piles->sizes[i]);
    return tallest;
}

static int digits_of(int number) {
    return snprintf(NULL, 0, "%d", number);
}

static int slots_for(const BarsScene *scene, const TrisolPiles *piles) {
    return max_int(piles->count, scene->outlined ? trisol_staircase_side(piles->cards) : 0);
}

/* Both scales change in a few large steps, so that they hold still for many rounds. */
static Layout lay_out(Rect area, const BarsScene *scene, const TrisolPiles *piles, int slots) {
    int side = trisol_staircase_side(piles->cards);
    int widest = max_int(area.width / (side + 2), min_int(LEAST_WIDEST_PITCH, area.width / side));
    int pitch = max_int(1, min_int(widest, area.width / max_int(slots, 1)));
    int tallest = tallest_of(piles, 0, piles->count);
    int top = side + 1;
    while (top < tallest)
        top += (top + 1) / 2;
    int gap = (pitch + 1) / 3;
    int digits = digits_of(tallest);
    Labels labels = digits < pitch || slots > area.width ? LABELS_IN_LINE
                    : digits < 2 * pitch && digits > 1   ? LABELS_STAGGERED
                                                         : LABELS_DOWNWARD;
    int label_rows = labels == LABELS_DOWNWARD ? digits : labels == LABELS_STAGGERED ? 2 : 1;
    int floor = area.y + area.height - 3 - min_int(label_rows, max_int(area.height / 3, 2));
    int left = area.x + (area.width - pitch * min_int(slots, area.width) + gap) / 2;
    double card_rows = (double)max_int(floor - area.y, 1) / top;
    /* The outline is drawn in whole rows. */
    return (Layout){left,        pitch,
                    pitch - gap, scene->outlined && card_rows > 1 ? (int)card_rows : card_rows,
                    floor,       labels};
}

static double mix(double from, double to, double share) {
    return from + (to - from) * share;
}

/* 0 before `from`, 1 after `to`, and gentle at both ends. */
static double ease(double progress, double from, double to) {
    double share = (progress - from) / (to - from);
    return share <= 0 ? 0 : share >= 1 ? 1 : share * share * (3 - 2 * share);
}

static Layout mix_layouts(Layout from, Layout to, double share) {
    return (Layout){mix(from.left, to.left, share),
                    mix(from.pitch, to.pitch, share),
                    mix(from.width, to.width, share),
                    mix(from.card_rows, to.card_rows, share),
                    round_to_int(mix(from.floor, to.floor, share)),
                    share < 0.5 ? from.labels : to.labels};
}

static int slot_x(const Layout *layout, double slot) {
    return round_to_int(layout->left + slot * layout->pitch);
}

void draw_column(const Canvas *canvas, int x, int width, int floor, double rows, Style style) {
    static const char *const eighths[] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    int left = canvas->unicode ? round_to_int(rows * 8) : 8 * round_to_int(rows);
    for (left = max_int(left, rows > 0); left > 0; left -= 8, floor--)
        draw_repeated(canvas, x, floor, style, eighths[min_int(left, 8) - 1], width);
}

/* Where bars are narrow, numbers take turns on two rows or, failing that, are written downward. */
static void draw_label(const Canvas *canvas, const Layout *layout, double slot, int size,
                       Style style) {
    char text[12];
    int digits = snprintf(text, sizeof text, "%d", size);
    int x = slot_x(layout, slot);
    int y = layout->floor + 2;
    int room = canvas->clip.y + canvas->clip.height - 1 - y;
    if (layout->labels != LABELS_DOWNWARD)
        draw_text(canvas, x + (round_to_int(layout->width) - digits + 1) / 2,
                  y + (layout->labels == LABELS_STAGGERED ? round_to_int(slot) % 2 : 0), style,
                  text);
    else
        for (int i = 0; i < digits && digits <= room; i++)
            draw_repeated(canvas, x, y + i, style, text + i, 1);
}

static void draw_pile(const Canvas *canvas, const Layout *layout, double slot, int size,
                      Style style) {
    int x = slot_x(layout, slot);
    draw_column(canvas, x, round_to_int(layout->width), layout->floor, size * layout->card_rows,
                style);
    if (size > 0)
        draw_label(canvas, layout, slot, size, layout->pitch < 2 ? style : STYLE_PLAIN);
}

static void mark_newest(const Canvas *canvas, const Layout *layout, double slot) {
    int x = slot_x(layout, slot) + round_to_int(layout->width) / 2;
    int y = canvas->clip.y + canvas->clip.height - 1;
    if (layout->pitch >= 3)
        draw_centred(canvas, x, y, STYLE_AMBER, "new");
    else if (x - 4 >= canvas->clip.x)
        draw_text(canvas, x - 4, y, STYLE_AMBER, "new ▲");
    else
        draw_text(canvas, x, y, STYLE_AMBER, "▲ new");
}

/* Bars that touch take turns in colour. */
static Style pile_style(const Layout *layout, int index) {
    return layout->pitch < 2 && index % 2 ? STYLE_TEAL : STYLE_BLUE;
}

static void draw_baseline(const Canvas *canvas, const Layout *layout, double slots) {
    int left = slot_x(layout, 0) - 1;
    int right = slot_x(layout, slots - 1) + round_to_int(layout->width) + 1;
    draw_repeated(canvas, left, layout->floor + 1, STYLE_FAINT, "─", right - left);
}

/* Bars are drawn over it, so its treads reach into the gaps to show beside taller ones. */
static void draw_outline(const Canvas *canvas, const Layout *layout, int side, int piles_per_slot) {
    for (int slot = 0; slot * piles_per_slot < side; slot++) {
        int rows = round_to_int((side - slot * piles_per_slot) * layout->card_rows);
        int x = slot_x(layout, slot);
        for (int row = 0; row < rows; row++)
            draw_repeated(canvas, x, layout->floor - row, STYLE_FAINT, "░",
                          round_to_int(layout->width));
        draw_repeated(canvas, x - (layout->pitch >= 3), layout->floor - rows, STYLE_FAINT, "_",
                      slot_x(layout, slot + 1) - x + (layout->pitch >= 3));
    }
}

static void draw_at_rest(const Canvas *canvas, const BarsScene *scene) {
    const TrisolPiles *piles = scene->piles;
    int slots = slots_for(scene, piles);
    Layout layout = lay_out(canvas->clip, scene, piles, slots);
    bool done = trisol_piles_is_done(piles);
    if (scene->outlined)
        draw_outline(canvas, &layout, trisol_staircase_side(piles->cards), 1);
    for (int i = 0; i < piles->count; i++)
        draw_pile(canvas, &layout, i, piles->sizes[i],
                  done                 ? rainbow(piles->sizes[i] - 1)
                  : i == scene->newest ? STYLE_AMBER
                                       : pile_style(&layout, i));
    draw_baseline(canvas, &layout, slots);
    if (scene->newest != NO_PILE && !done)
        mark_newest(canvas, &layout, scene->newest);
}

/* More piles than columns: each column shows the tallest of several. */
static void draw_crowd(const Canvas *canvas, const BarsScene *scene) {
    const TrisolPiles *piles = scene->piles;
    Rect area = canvas->clip;
    int slots = slots_for(scene, piles);
    int per_column = (slots - 1) / area.width + 1;
    int columns = (slots - 1) / per_column + 1;
    Layout layout = lay_out(area, scene, piles, slots);
    layout.left = area.x + round_to_int((area.width - columns) / 2.0 - 0.25);
    if (scene->outlined)
        draw_outline(canvas, &layout, trisol_staircase_side(piles->cards), per_column);
    int newest = scene->newest == NO_PILE ? NO_PILE : scene->newest / per_column;
    int tallest = 0;
    for (int i = 0; i < columns; i++) {
        int size = tallest_of(piles, i * per_column, (i + 1) * per_column);
        tallest = max_int(tallest, size);
        draw_column(canvas, slot_x(&layout, i), 1, layout.floor, size * layout.card_rows,
                    i == newest ? STYLE_AMBER : STYLE_BLUE);
    }
    draw_baseline(canvas, &layout, columns);
    char caption[200];
    int length = snprintf(caption, sizeof caption, "%s piles · tallest %s",
                          grouped((uint64_t)piles->count).text, grouped((uint64_t)tallest).text);
    if (area.width >= length + 18)
        snprintf(caption + length, sizeof caption - (size_t)length, " · %d to a column",
                 per_column);
    draw_text(canvas, area.x + max_int(0, (area.width - text_width(canvas, caption)) / 2),
              layout.floor + 2, STYLE_PLAIN, caption);
    if (newest != NO_PILE)
        mark_newest(canvas, &layout, newest);
}

/* The nearest pile's card goes first. Returns how many have landed. */
static int draw_flying_cards(const Canvas *canvas, const Layout *layout, const BarsScene *scene,
                             int new_slot) {
    const TrisolPiles *before = scene->before;
    double flight = (LANDED - LIFTED) * 0.6;
    int landed = 0;
    for (int order = 0; order < before->count; order++) {
        int pile = before->count - 1 - order;
        double leaves = LIFTED + (LANDED - LIFTED - flight) * order / before->count;
        double share = ease(scene->progress, leaves, leaves + flight);
        double lifted = (before->sizes[pile] - 0.5) * layout->card_rows +
                        ease(scene->progress, 0, LIFTED) * (1 + layout->card_rows / 2);
        double height = mix(lifted, (order + 0.5) * layout->card_rows, share * share * share) +
                        6 * share * (1 - share);
        int y = max_int(layout->floor - (int)height, canvas->clip.y);
        if (share < 1)
            draw_repeated(canvas, slot_x(layout, mix(pile, new_slot, share)), y, STYLE_AMBER,
                          layout->card_rows >= 1 ? "█" : "▄", round_to_int(layout->width));
        landed += share >= 1;
    }
    return landed;
}

static void draw_round(const Canvas *canvas, const BarsScene *scene) {
    const TrisolPiles *before = scene->before;
    Rect area = canvas->clip;
    int first_slots = slots_for(scene, before);
    int busy_slots = max_int(first_slots, before->count + 1);
    int last_slots = slots_for(scene, scene->piles);
    double opened = ease(scene->progress, 0, LIFTED);
    double closed = ease(scene->progress, LANDED, 1);
    Layout first = lay_out(area, scene, before, first_slots);
    Layout busy = lay_out(area, scene, before, busy_slots);
    Layout last = lay_out(area, scene, scene->piles, last_slots);
    busy.card_rows = last.card_rows < first.card_rows ? last.card_rows : first.card_rows;
    Layout layout = mix_layouts(mix_layouts(first, busy, opened), last, closed);
    if (scene->outlined)
        draw_outline(canvas, &layout, trisol_staircase_side(before->cards), 1);
    for (int i = 0, kept = 0; i < before->count; i++) {
        kept += kept == scene->newest && before->sizes[i] > 1;
        draw_pile(canvas, &layout, mix(i, kept, closed), before->sizes[i] - 1,
                  pile_style(&layout, i));
        kept += before->sizes[i] > 1;
    }
    double new_slot = mix(before->count, scene->newest, closed);
    int landed = draw_flying_cards(canvas, &layout, scene, before->count);
    draw_pile(canvas, &layout, new_slot, landed, STYLE_AMBER);
    draw_baseline(canvas, &layout, mix(mix(first_slots, busy_slots, opened), last_slots, closed));
    mark_newest(canvas, &layout, new_slot);
}

void draw_bars(const Canvas *canvas, Rect area, const BarsScene *scene) {
    Canvas inside = canvas_within(canvas, area);
    if (slots_for(scene, scene->piles) > area.width)
        draw_crowd(&inside, scene);
    else if (scene->before && scene->progress < 1 && scene->before->count < area.width)
        draw_round(&inside, scene);
    else
        draw_at_rest(&inside, scene);
}

void draw_still_bars(const Canvas *canvas, Rect area, const TrisolPiles *piles) {
    draw_bars(canvas, area, &(BarsScene){.piles = piles, .newest = NO_PILE});
}
