/* The words round a peg board: the jump list, and what the coach has to say. */
#ifndef TUI_JUMPS_VIEW_H
#define TUI_JUMPS_VIEW_H

#include "game/coach.h"
#include "tui/screen.h"

/* Steps `first` to `last` of the game, scrolled to keep the latest played in view. */
void draw_jump_list(const Canvas *canvas, Rect area, const PegGame *game, int first, int last);
/* Scrolled to the first jump from `hole`. */
void draw_marks(const Canvas *canvas, Rect area, const Coach *coach, int hole);
/* The marks of one peg's jumps, for a window with no panel. */
void describe_marks(const Coach *coach, int hole, Message *message);

void describe_position(const PegGame *game, const char *title, Chrome *chrome);
void describe_verdict(const Coach *coach, Message *message);
void describe_mistake(const Coach *coach, Message *message);
/* For a game with no jumps left. */
void describe_result(const Coach *coach, Message *message);

#endif
