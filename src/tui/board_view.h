/* Draws a peg board. Every state differs in shape as well as colour. */
#ifndef TUI_BOARD_VIEW_H
#define TUI_BOARD_VIEW_H

#include "game/peg_game.h"
#include "tui/board_layout.h"

/* From worst to best. */
typedef enum { BADGE_NONE, BADGE_LOSES, BADGE_UNKNOWN, BADGE_WINS } Badge;

typedef struct {
    const TrisolBoard *board;
    int finish, cursor, selected; /* holes, or 0 */
    TrisolJump flight;            /* the jump that led to `board`, if it is still in the air */
    double progress;
    bool lands[TRISOL_MAX_HOLES + 1];
    uint8_t badges[TRISOL_MAX_HOLES + 1];
} BoardScene;

/* The game's position, with its last jump in the air while `progress` is below 1. */
void board_scene_of(const PegGame *game, double progress, BoardScene *scene);
void draw_board(const Canvas *canvas, const BoardLayout *layout, const BoardScene *scene);
void draw_still_board(const Canvas *canvas, Rect area, const TrisolBoard *board);

#endif
