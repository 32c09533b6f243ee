/* The words round the bars: how far the game has to go, and its recent rounds. */
#ifndef TUI_ROUNDS_VIEW_H
#define TUI_ROUNDS_VIEW_H

#include "game/pile_game.h"
#include "tui/screen.h"

void draw_rounds_panel(const Canvas *canvas, Rect area, const PileGame *game, const Player *player);
void describe_rounds(const PileGame *game, const Player *player, Chrome *chrome);
/* Cuts piles as text to `width` columns, at a space, with a mark if any are missing. */
void fit_piles_text(Message *text, int width);

#endif
