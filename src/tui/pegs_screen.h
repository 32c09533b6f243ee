/* The state of the peg game's screen, shared by the file that changes it and the one that draws it.
 */
#ifndef TUI_PEGS_SCREEN_H
#define TUI_PEGS_SCREEN_H

#include "game/coach.h"
#include "game/puzzles.h"
#include "tui/board_layout.h"
#include "tui/screen.h"

typedef struct {
    Screen screen;
    PegGame game;
    PuzzleName puzzle;
    Coach coach;
    BoardLayout layout;
    Cursor cursor;
    int selected; /* a peg waiting for its landing hole, or 0 */
    TrisolJump hint;
    bool hint_wanted, marks_shown, coach_hidden;
} Pegs;

void draw_pegs(const Screen *screen, const Canvas *canvas, Chrome *chrome);

#endif
