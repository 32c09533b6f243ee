/* The histogram of game lengths for one total, with the current game marked. */
#include "base/numbers.h"
#include "tui/bars_view.h"
#include "tui/screens.h"

#include <trisol/census.h>

typedef struct {
    int cards;
    TrisolStop stop;
    TrisolCensus census;
} Survey;

typedef struct {
    Screen screen;
    Screen *bulgarian;
    int cards;
    int rounds; /* of the current game */
    bool deals_worst;
    Job *job;
} Census;

static void take_census(void *data, const TrisolLimits *limits) {
    Survey *survey = data;
    survey->stop = trisol_census(survey->cards, limits, &survey->census);
}

static const TrisolCensus *finished_census(const Census *screen) {
    const Survey *survey = job_result(screen->job);
    return survey && survey->stop == TRISOL_FINISHED ? &survey->census : NULL;
}

static void update(Screen *screen) {
    Census *census = (Census *)screen;
    const TrisolCensus *result = finished_census(census);
    TrisolPiles worst;
    if (census->deals_worst && result &&
        trisol_piles_from_partition(&result->longest_start, &worst)) {
        app_say(screen->app, STYLE_PLAIN, WORST_START_TEXT);
        bulgarian_begin(census->bulgarian, &worst);
        trisol_piles_free(&worst);
        app_leave(screen->app);
    }
}

static void act(Screen *screen, Action action, char key) {
    (void)key;
    Census *census = (Census *)screen;
    census->deals_worst = action == ACT_WORST && !bulgarian_deal_worst(census->bulgarian);
    if (!census->deals_worst)
        app_leave(screen->app);
}

static void close_census(Screen *screen) {
    job_drop(app_jobs(screen->app), &((Census *)screen)->job);
}

static void draw_histogram(const Canvas *canvas, const TrisolCensus *census, int marked_rounds) {
    Rect area = canvas->clip;
    int rounds_per_bar = census->longest / area.width + 1;
    int count = census->longest / rounds_per_bar + 1;
    int width = min_int(area.width / count, 6);
    int left = area.x + (area.width - width * count) / 2;
    int floor = area.y + area.height - 4;
    uint64_t bars[TRISOL_CENSUS_LEVELS] = {0};
    uint64_t tallest = 1;
    for (int rounds = 0; rounds <= census->longest; rounds++) {
        uint64_t *bar = &bars[rounds / rounds_per_bar];
        *bar += census->levels[rounds];
        tallest = *bar > tallest ? *bar : tallest;
    }
    int marked = marked_rounds / rounds_per_bar;
    for (int i = 0; i < count; i++)
        draw_column(canvas, left + i * width, width - (width > 2), floor,
                    (double)bars[i] / (double)tallest * (floor - area.y),
                    i == marked ? STYLE_AMBER : STYLE_BLUE);
    draw_repeated(canvas, left, floor + 1, STYLE_FAINT, "─", width * count);
    int step = 1;
    while (step * width < 6 * rounds_per_bar)
        step = step < 5 ? 5 : step * 2;
    for (int rounds = 0; rounds <= census->longest; rounds += step) {
        int x = left + rounds / rounds_per_bar * width + (width - 1) / 2;
        if (x + snprintf(NULL, 0, "%d", rounds) <= area.x + area.width)
            draw_format(canvas, x, floor + 2, STYLE_FAINT, "%d", rounds);
    }
    int x = left + marked * width + (width - 1) / 2;
    Message label;
    message_set(&label, STYLE_AMBER, "this game: %d round%s", marked_rounds,
                plural((uint64_t)marked_rounds));
    int length = text_width(canvas, label.text);
    draw_text(canvas, x, floor + 1, STYLE_AMBER, "▲");
    draw_text(canvas, clamp_int(x - length / 2, area.x, area.x + area.width - length), floor + 3,
              label.style, label.text);
}

static void draw(const Screen *screen, const Canvas *canvas, Chrome *chrome) {
    const Census *census = (const Census *)screen;
    uint64_t positions = trisol_partition_count(census->cards);
    snprintf(chrome->title, sizeof chrome->title, "Rounds from every start");
    message_add(&chrome->status, "%d card%s · %s position%s", census->cards,
                plural((uint64_t)census->cards), grouped(positions).text, plural(positions));
    const TrisolCensus *result = finished_census(census);
    if (result) {
        uint64_t shorter = 0;
        for (int rounds = 0; rounds < census->rounds; rounds++)
            shorter += result->levels[rounds];
        draw_histogram(canvas, result, census->rounds);
        message_add(&chrome->advice, "Longest %d, mean %.1f; %d%% are quicker.", result->longest,
                    result->mean_rounds, (int)(100 * shorter / positions));
    } else if (census->job && !job_result(census->job)) {
        message_add(&chrome->advice, "Counting… %d%%",
                    (int)(100 * job_progress(census->job).positions / positions));
    } else {
        message_add(&chrome->advice, "Unknown: too many to count here. Run 'trisol census %d'.",
                    census->cards);
    }
}

static const ScreenKind KIND = {
    .about = "Every way to split this many cards into piles is played out. Each bar shows how many "
             "starts take that number of rounds to reach the staircase, or the cycle.",
    .act = act,
    .update = update,
    .close = close_census,
    .draw = draw,
};

Screen *census_screen(Screen *bulgarian, const PileGame *game, bool deals_worst) {
    Census *census = screen_create(bulgarian->app, &KIND, IN_CENSUS, sizeof *census);
    if (!census)
        return NULL;
    census->bulgarian = bulgarian;
    census->cards = game->start.cards;
    census->rounds = (int)game->orbit.rounds;
    census->deals_worst = deals_worst;
    census->job =
        job_start(app_jobs(bulgarian->app), take_census, &census->cards, sizeof census->cards,
                  sizeof(Survey), unasked_limits(app_jobs(bulgarian->app)));
    return &census->screen;
}
