#include "tui/rounds_view.h"

#include "base/numbers.h"

#include <inttypes.h>
#include <string.h>

static uint64_t rounds_to_go(const PileGame *game) {
    uint64_t round = (uint64_t)game->game.at;
    return round < game->orbit.rounds ? game->orbit.rounds - round : 0;
}

void fit_piles_text(Message *text, int width) {
    if ((int)strlen(text->text) <= width)
        return;
    int end = max_int(width - 2, 0);
    while (end > 0 && text->text[end] != ' ')
        end--;
    text->text[end] = '\0';
    message_add(text, " …");
}

static void draw_recent(const Canvas *canvas, Rect area, const PileGame *game) {
    int64_t now = game->game.at;
    int shown = min_int(area.height, RECENT_ROUNDS);
    int digits = snprintf(NULL, 0, "%" PRId64, now);
    int y = area.y;
    for (int64_t round = now >= shown ? now - shown + 1 : 0; round <= now; round++, y++) {
        int x = draw_format(canvas, area.x, y, STYLE_FAINT, "%*" PRId64 "  ", digits, round);
        Message piles;
        message_set(&piles, round == now ? STYLE_STRONG : STYLE_FAINT, "%s",
                    game->recent[round % RECENT_ROUNDS]);
        fit_piles_text(&piles, area.x + area.width - x);
        draw_text(canvas, x, y, piles.style, piles.text);
    }
}

void draw_rounds_panel(const Canvas *canvas, Rect area, const PileGame *game,
                       const Player *player) {
    uint64_t to_go = rounds_to_go(game);
    uint64_t side = (uint64_t)trisol_staircase_side(game->piles.cards);
    bool ends = trisol_is_triangular(game->piles.cards);
    if (to_go > 0)
        draw_format(canvas, area.x, area.y, STYLE_STRONG, "%s round%s to %s", grouped(to_go).text,
                    plural(to_go),
                    ends            ? "go"
                    : to_go < 10000 ? "the cycle"
                                    : "cycle");
    else
        draw_text(canvas, area.x, area.y, STYLE_GOOD, ends ? "Staircase!" : "In the cycle");
    if (ends)
        draw_format(canvas, area.x, area.y + 1, STYLE_FAINT, "longest possible %s",
                    grouped(side * side - side).text);
    else
        draw_format(canvas, area.x, area.y + 1, STYLE_FAINT, "period %s",
                    grouped((uint64_t)game->orbit.period).text);
    draw_format(canvas, area.x, area.y + 2, STYLE_FAINT, "%s %s",
                player->running ? "running" : "speed", player_speed_name(player));
    draw_recent(canvas, (Rect){area.x, area.y + 4, area.width, area.height - 5}, game);
}

void describe_rounds(const PileGame *game, const Player *player, Chrome *chrome) {
    uint64_t round = (uint64_t)game->game.at;
    uint64_t cards = (uint64_t)game->piles.cards;
    uint64_t to_go = rounds_to_go(game);
    snprintf(chrome->title, sizeof chrome->title, "Bulgarian solitaire");
    message_add(&chrome->status, "round %s · %s card%s", grouped(round).text, grouped(cards).text,
                plural(cards));
    if (!chrome->has_panel && to_go > 0 && cards < 1000)
        message_add(&chrome->status, " · %s to go", grouped(to_go).text);
    if (to_go > 0) {
        if (round == 0 && !player->running && chrome->has_panel)
            message_set(&chrome->advice, STYLE_FAINT,
                        "Each round takes one card from every pile and makes a new pile of them.");
        else if (!chrome->has_panel && cards >= 1000)
            message_set(&chrome->advice, STYLE_FAINT, "%s to go", grouped(to_go).text);
        else if (round == 0 && !player->running)
            message_set(&chrome->advice, STYLE_FAINT, "A card from each pile makes a new one.");
    } else if (!trisol_is_triangular(game->piles.cards)) {
        message_set(&chrome->advice, STYLE_GOOD, "Cycle of period %s entered after %s round%s.",
                    grouped((uint64_t)game->orbit.period).text, grouped(game->orbit.rounds).text,
                    plural(game->orbit.rounds));
        if (chrome->has_panel)
            message_add(&chrome->advice, " Enter steps round it.");
    } else if (player->progress >= 1) {
        message_set(&chrome->advice, STYLE_GOOD, "Done! Piles 1 to %d after %s round%s.",
                    game->piles.count, grouped(round).text, plural(round));
        if (chrome->has_panel)
            message_add(&chrome->advice, " Press n for a new deal.");
    }
}
