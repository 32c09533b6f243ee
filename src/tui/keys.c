#include "tui/keys.h"

#include "base/numbers.h"
#include "tui/terminal.h"

#include <string.h>

enum {
    LISTS = IN_MENU | IN_PUZZLES | IN_PAST,
    BOARDS = IN_PEGS | IN_EDITOR,
    RUNNERS = IN_BULGARIAN | IN_REPLAY,
    SOLVED = IN_REPLAY | IN_NO_WIN,
    SCREENS = LISTS | BOARDS | RUNNERS | IN_CENSUS | IN_SEARCH | IN_NO_WIN,
};

/* clang-format off */
const Binding BINDINGS[] = {
    {LISTS,        KEYS_UP "k",        ACT_UP,          "↑↓",    "choose",   4,  "choose (also j k, or click)"},
    {IN_HELP,      KEYS_UP "k",        ACT_UP,          "↑↓",    "scroll",   2,  "scroll"},
    {BOARDS,       KEYS_UP "k",        ACT_UP,          "←↑↓→",  "move",     4,  "move (also h j k l, or click)"},
    {LISTS | BOARDS | IN_HELP, KEYS_DOWN "j", ACT_DOWN, NULL,    NULL,       0,  NULL},
    {LISTS,        "g" KEYS_HOME,      ACT_TO_START,    "g G",   NULL,       0,  "first or last (also Home, End)"},
    {LISTS,        "G" KEYS_END,       ACT_TO_END,      NULL,    NULL,       0,  NULL},
    {IN_PUZZLES,   KEYS_LEFT "h",      ACT_LEFT,        "←→",    "endless",  5,  "previous or next endless puzzle"},
    {BOARDS,       KEYS_LEFT "h",      ACT_LEFT,        NULL,    NULL,       0,  NULL},
    {BOARDS | IN_PUZZLES, KEYS_RIGHT "l", ACT_RIGHT,    NULL,    NULL,       0,  NULL},
    {IN_MENU,      "\n ",              ACT_CHOOSE,      "Enter", "open",     2,  "open it"},
    {IN_PUZZLES,   "\n ",              ACT_CHOOSE,      "Enter", "play",     2,  "play this puzzle"},
    {IN_PUZZLES,   "0123456789",       ACT_TYPE,        "0-9",   NULL,       0,  "type an endless puzzle's number"},
    {IN_PAST,      "\n ",              ACT_CHOOSE,      "Enter", "start",    2, "make it the new start"},

    {IN_BULGARIAN, "\nl" KEYS_RIGHT,   ACT_STEP,        "Enter", "step",     2,  "play one round (also →)"},
    {WHILE_STOPPED, " ",               ACT_RUN,         "Space", "play",     3,  "run or pause"},
    {WHILE_RUNNING, " ",               ACT_RUN,         "Space", "pause",    3,  "run or pause"},
    {IN_BULGARIAN, "uh" KEYS_LEFT KEYS_BACKSPACE, ACT_BACK, "u", "back",     4,  "go back one round (also ←)"},
    {IN_REPLAY,    "\nl" KEYS_RIGHT,   ACT_STEP,        "←→",    "step",     4,  "back or forward (also h l)"},
    {IN_REPLAY,    "uh" KEYS_LEFT KEYS_BACKSPACE, ACT_BACK, NULL, NULL,      0,  NULL},
    {RUNNERS,      "+=",               ACT_FASTER,      "+-",    "speed",    8,  "faster or slower"},
    {RUNNERS,      "-_",               ACT_SLOWER,      NULL,    NULL,       0,  NULL},
    {RUNNERS,      "gR" KEYS_HOME,     ACT_TO_START,    "g",     "restart",  11, "go to the start (also Home)"},
    {RUNNERS,      "G" KEYS_END,       ACT_TO_END,      "G",     NULL,       0,  "go to the end (also End)"},
    {IN_BULGARIAN, "e",                ACT_ENTER_PILES, "e",     "enter piles", 5, "enter your own piles"},
    {IN_BULGARIAN, "n",                ACT_NEW,         "n",     "new",      6,  "deal again"},
    {IN_BULGARIAN, "t",                ACT_TOTAL,       "t",     "total",    10, "change the number of cards"},
    {IN_BULGARIAN, "v",                ACT_SORT,        "v",     "sorted",   9,  "sort against the staircase"},
    {IN_BULGARIAN, "c",                ACT_CENSUS,      "c",     "histogram", 12, "histogram of all game lengths"},
    {IN_BULGARIAN, "w",                ACT_WORST,       "w",     "worst",    13, "deal the longest game"},
    {IN_CENSUS,    "w",                ACT_WORST,       "w",     "worst start", 3, "deal the longest game"},
    {IN_BULGARIAN, "p",                ACT_PAST,        "p",     "earlier",  14, "step back before the start"},

    {IN_PEGS,      "\n ",              ACT_CHOOSE,      "Enter", "jump",     2,  "pick a peg, then its hole"},
    {IN_PEGS,      "\tw",              ACT_NEXT,        "Tab",   NULL,       0,  "next peg that can jump (also w)"},
    {IN_PEGS,      "0123456789",       ACT_TYPE,        "0-9",   NULL,       0,  "type a jump, such as 4-1"},
    {IN_PEGS,      "u" KEYS_BACKSPACE, ACT_BACK,        "u",     "undo",     4,  "undo"},
    {IN_PEGS,      "r",                ACT_STEP,        "r",     "redo",     9,  "redo"},
    {IN_PEGS,      "gR" KEYS_HOME,     ACT_TO_START,    "g",     "restart",  11, "restart (also Home)"},
    {IN_PEGS,      "G" KEYS_END,       ACT_TO_END,      "G",     NULL,       0,  "redo everything (also End)"},
    {IN_PEGS,      "t",                ACT_HINT,        "t",     "hint",     5,  "hint"},
    {IN_PEGS,      "m",                ACT_MARKS,       "m",     "marks",    8,  "mark jumps as winning or losing"},
    {IN_PEGS,      "b",                ACT_RESCUE,      "b",     NULL,       0,  "back to before the mistake"},
    {IN_PEGS,      "c",                ACT_COACH,       "c",     "coach",    13, "hide or show the coach"},

    {IN_EDITOR,    "\n ",              ACT_CHOOSE,      "Enter", "toggle",   2,  "add or remove a peg"},
    {IN_EDITOR,    "+=",               ACT_GROW,        "+-",    "rows",     5,  "add or remove a row"},
    {IN_EDITOR,    "-_",               ACT_SHRINK,      NULL,    NULL,       0,  NULL},
    {IN_EDITOR,    "0123456789",       ACT_TYPE,        "0-9",   NULL,       0,  "type the number of rows"},
    {IN_EDITOR,    "f",                ACT_FILL,        "f",     "fill",     8,  "fill every hole"},
    {IN_EDITOR,    "c",                ACT_CLEAR,       "c",     "clear",    9,  "empty every hole"},
    {IN_EDITOR,    "x",                ACT_FINISH,      "x",     "finish",   12, "finish here, or anywhere"},
    {IN_EDITOR,    "u" KEYS_BACKSPACE, ACT_BACK,        "u",     "undo",     13, "undo an edit"},
    {IN_EDITOR,    "o",                ACT_OPEN,        "o",     "open",     11, "open a board file"},
    {IN_EDITOR,    "w",                ACT_SAVE,        "w",     "save",     10, "save a board file"},
    {IN_EDITOR,    "p",                ACT_PLAY,        "p",     "play",     3,  "play this position"},

    {IN_NO_WIN,    "b",                ACT_BEST,        "b",     "best finish", 2, "leave the fewest pegs"},
    {SOLVED,       "p",                ACT_PLAY,        "p",     "take over", 5, "play on from here yourself"},
    {BOARDS,       "s",                ACT_SOLVE,       "s",     "solve",    6,  "watch the solver from here"},
    {IN_REPLAY,    "s",                ACT_SOLVE,       "s",     NULL,       0,  "show any solution"},
    {IN_REPLAY,    "S",                ACT_SHORTEST,    "S",     "shortest", 7,  "show the fewest moves"},
    {BOARDS,       "S",                ACT_SHORTEST,    "S",     NULL,       0,  "watch a win in the fewest moves"},
    {IN_PEGS | IN_NO_WIN, "e",         ACT_EDIT,        "e",     "edit",     7,  "edit this position"},
    {IN_PEGS,      "n",                ACT_NEW,         "n",     "new",      10, "new game on any number of rows"},
    {IN_PEGS,      "p",                ACT_PUZZLES,     "p",     "puzzles",  12, "puzzles"},

    {IN_PROMPT,    "\n",               ACT_CHOOSE,      "Enter", "accept",   1,  NULL},
    {IN_PROMPT,    KEYS_ESCAPE,        ACT_LEAVE,       "Esc",   "cancel",   1,  NULL},
    {IN_QUESTION,  "yY",               ACT_CHOOSE,      "y",     "yes",      1,  NULL},
    {IN_QUESTION,  "nN" KEYS_ESCAPE,   ACT_LEAVE,       "n",     "no",       1,  NULL},
    {IN_SEARCH,    KEYS_ESCAPE,        ACT_LEAVE,       "Esc",   "cancel",   2,  "stop the search"},
    {IN_HELP,      KEYS_ESCAPE "?\n ", ACT_LEAVE,       "Esc",   "close",    1,  NULL},
    {IN_BULGARIAN | IN_PEGS, KEYS_ESCAPE, ACT_LEAVE,    "Esc",   "menu",     15, "back to the menu"},
    {IN_CENSUS,    "c",                ACT_LEAVE,       NULL,    NULL,       0,  NULL},
    {IN_PUZZLES | IN_PAST | IN_CENSUS | IN_EDITOR | SOLVED, KEYS_ESCAPE, ACT_LEAVE, "Esc", "back", 3, "go back"},
    {SCREENS | IN_HELP | IN_PROMPT | IN_QUESTION, KEYS_REDRAW, ACT_REDRAW, NULL, NULL, 0, NULL},
    {SCREENS,      "?",                ACT_HELP,        "?",     "help",     1,  "this help"},
    {SCREENS | IN_HELP, "q",           ACT_QUIT,        "q",     "quit",     1,  "quit"},
};
/* clang-format on */

const int BINDING_COUNT = COUNT_OF(BINDINGS);

Action action_for_key(KeyContext context, char key) {
    for (int i = 0; i < BINDING_COUNT; i++)
        if (BINDINGS[i].contexts & context && strchr(BINDINGS[i].keys, key))
            return BINDINGS[i].action;
    return ACT_NONE;
}
