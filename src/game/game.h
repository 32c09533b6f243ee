/* What both games share: a history to move through, and a way to be saved. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "base/scan.h"

#include <stdio.h>

typedef enum { GAME_BULGARIAN, GAME_PEGS, GAME_KINDS } GameKind;

typedef struct Game Game;

typedef struct {
    GameKind kind;
    const char *name;
    /* Changes the position from step game->at to `step`. False when memory runs out. */
    bool (*travel)(Game *game, int64_t step);
    /* The part of a saved game between its "at" and "end" lines. */
    bool (*write)(const Game *game, FILE *stream);
    Game *(*read)(Scan body, TrisolError *error);
    void (*destroy)(Game *game);
} GameRules;

/* The first member of each game's own struct.
 *
 * Meaning: a line of `length` steps from the start, of which the first `at` are played.
 * Invariant: 0 <= at <= length. */
struct Game {
    const GameRules *rules;
    int64_t at, length;
    bool played;       /* the player has acted, so it may replace the saved game */
    unsigned revision; /* changes with the position */
};

/* Undo, redo, restart and end are all this. It stops at the ends; true if the position changed. */
bool game_seek(Game *game, int64_t step);
/* Takes NULL too. */
void game_destroy(Game *game);

#endif
