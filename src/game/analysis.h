/* The coach's questions about a peg game. Each runs to its limits on the calling thread. */
#ifndef GAME_ANALYSIS_H
#define GAME_ANALYSIS_H

#include "game/peg_game.h"

#include <trisol/solver.h>

enum {
    MAX_COUNTED_ROWS = 6,
    MAX_MARKS = 512, /* the budget would not reach further */
    NO_LINE = -1,
};

/* Jumps from the game's start. */
typedef struct {
    int count; /* NO_LINE if none is known */
    TrisolJump jumps[TRISOL_MAX_HOLES];
} Line;

/* Everything on the way to a win is winnable, and everything after a lost position is lost, so two
 * lines hold all that is known, whatever is undone or replayed. */
typedef struct {
    Line winning;
    Line losing;        /* to the earliest position known to be lost */
    TrisolOutcome loss; /* why it is */
} Knowledge;

typedef struct {
    TrisolJump jump;
    TrisolVerdict verdict;
    uint64_t ways; /* 0 unless they were counted */
} Mark;

typedef struct {
    PegGame game;
    Knowledge knowledge;
    /* Answers: */
    int mark_count;
    Mark marks[MAX_MARKS];
    int best; /* the fewest moves from the start if the game is won, else pegs; 0 if unknown */
} Analysis;

/* The last step of the game known to be winnable, or NO_LINE. */
int last_winnable_step(const Knowledge *knowledge, const PegGame *game);
TrisolVerdict known_verdict(const Knowledge *knowledge, const PegGame *game);

/* Each takes an Analysis, and is a JobWork. */
void analyse_verdict(void *data, const TrisolLimits *limits);
void analyse_mistake(void *data, const TrisolLimits *limits);
void analyse_jumps(void *data, const TrisolLimits *limits);
void analyse_result(void *data, const TrisolLimits *limits);

#endif
