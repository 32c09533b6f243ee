#include "tui/player.h"

#include "base/numbers.h"

enum { NORMAL_SPEED = 2 };

static const struct {
    const char *name;
    double seconds;
    int steps;
} SPEEDS[] = {
    {"×0.25", 3.2, 1},    {"×0.5", 1.6, 1},       {"×1", 0.8, 1},   {"×2", 0.4, 1},
    {"×4", 0.2, 1},       {"×10", 0.08, 1},       {"×40", 0.02, 1}, {"×400", 0.02, 10},
    {"×4000", 0.02, 100}, {"×40000", 0.02, 1000},
};

static const double ANIMATED_SHARE = 0.8; /* of a step; the rest shows the new position at rest */
static const double SHORTEST_ANIMATION = 0.1;
static const double OPENING_PAUSE = 0.7;

void player_attach(Player *player, Game *game) {
    *player = (Player){.game = game, .speed = player->speed, .progress = 1};
}

const char *player_speed_name(const Player *player) {
    return SPEEDS[NORMAL_SPEED + player->speed].name;
}

static int64_t next_stop(const Player *player) {
    return player->game->at < player->stop_at ? player->stop_at : player->game->length;
}

static void step_forward(Player *player, int steps, double now) {
    int64_t stop = next_stop(player);
    int64_t target = player->game->at + steps;
    if (game_seek(player->game, target < stop ? target : stop)) {
        player->began = now;
        player->duration = SPEEDS[NORMAL_SPEED + player->speed].seconds * ANIMATED_SHARE;
        player->progress = 0;
        if (player->duration < SHORTEST_ANIMATION)
            player_finish_animation(player);
    }
    player->running &= player->game->at < stop;
}

void player_start(Player *player, double now) {
    player->running = player->game->at < player->game->length;
    player->next_step = now + OPENING_PAUSE;
}

bool player_act(Player *player, Action action, double now) {
    Game *game = player->game;
    unsigned revision = game->revision;
    bool was_running = player->running;
    switch (action) {
    case ACT_FASTER:
    case ACT_SLOWER:
        player->speed = clamp_int(player->speed + (action == ACT_FASTER ? 1 : -1), -NORMAL_SPEED,
                                  COUNT_OF(SPEEDS) - 1 - NORMAL_SPEED);
        player->next_step = now;
        return true;
    case ACT_RUN:
        if (!was_running && game->at == game->length)
            game_seek(game, player->first);
        player->running = !was_running && game->at < game->length;
        player->next_step = now;
        game->played |= player->running;
        return true;
    case ACT_STEP:
        step_forward(player, 1, now);
        break;
    case ACT_BACK:
        game_seek(game, game->at > player->first ? game->at - 1 : player->first);
        break;
    case ACT_TO_START:
        game_seek(game, player->first);
        break;
    case ACT_TO_END:
        player->arrived = game_seek(game, next_stop(player));
        break;
    default:
        return false;
    }
    player->running = false;
    game->played |= game->revision != revision;
    return true;
}

void player_finish_animation(Player *player) {
    player->arrived |= player->game && player->progress < 1;
    player->progress = 1;
}

double player_update(Player *player, double now) {
    if (!player->game)
        return NEVER;
    if (player->progress < 1 && now >= player->began + player->duration)
        player_finish_animation(player);
    if (player->running && now >= player->next_step) {
        player->next_step = now + SPEEDS[NORMAL_SPEED + player->speed].seconds;
        step_forward(player, SPEEDS[NORMAL_SPEED + player->speed].steps, now);
    }
    if (player->progress >= 1)
        return player->running ? player->next_step : NEVER;
    player->progress = (now - player->began) / player->duration;
    return now + FRAME_SECONDS;
}
