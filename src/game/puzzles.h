/* The named puzzles from assets/, and endless ones made from a number. */
#ifndef GAME_PUZZLES_H
#define GAME_PUZZLES_H

#include "game/peg_game.h"

enum { PUZZLE_LEVELS = 4, MAX_PUZZLE_NUMBER = 999999 };

typedef struct {
    char id[PUZZLE_ID_SIZE];
    char title[48];
    TrisolBoard board;
    int odds; /* random play wins about one game in this many */
} Puzzle;

/* The build makes these from the files. */
typedef struct {
    const char *id, *text;
} PuzzleFile;
extern const PuzzleFile PUZZLE_FILES[];
extern const int PUZZLE_FILE_COUNT;

Puzzle puzzle_named(int index);
/* The same on every machine. False if a limit ended it. */
bool puzzle_endless(int level, int number, const TrisolLimits *limits, Puzzle *puzzle);
const char *puzzle_level_name(int level);
int puzzle_level_of(int odds);

/* What an id stands for: a named puzzle's index, or -1; an endless one's level and number, or 0. */
typedef struct {
    int index;
    int level, number;
    char title[48]; /* empty for an id that is neither */
} PuzzleName;

PuzzleName puzzle_identify(const char *id);

#endif
