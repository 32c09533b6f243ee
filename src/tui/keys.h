/* One table turns keys into actions, and also gives the key bar and the help. */
#ifndef TUI_KEYS_H
#define TUI_KEYS_H

#include <stdbool.h>

typedef enum {
    IN_MENU = 1 << 0,
    IN_PUZZLES = 1 << 1,
    IN_BULGARIAN = 1 << 2,
    IN_PAST = 1 << 3,
    IN_CENSUS = 1 << 4,
    IN_PEGS = 1 << 5,
    IN_SEARCH = 1 << 6,
    IN_NO_WIN = 1 << 7,
    IN_REPLAY = 1 << 8,
    IN_EDITOR = 1 << 9,
    IN_HELP = 1 << 10,
    IN_PROMPT = 1 << 11,
    IN_QUESTION = 1 << 12,
    /* One of these is added to IN_BULGARIAN or IN_REPLAY. */
    WHILE_RUNNING = 1 << 13,
    WHILE_STOPPED = 1 << 14,
} KeyContext;

typedef enum {
    ACT_NONE,
    ACT_QUIT,
    ACT_HELP,
    ACT_REDRAW,
    ACT_LEAVE,
    ACT_CHOOSE,
    /* Moving a cursor */
    ACT_LEFT,
    ACT_UP,
    ACT_DOWN,
    ACT_RIGHT,
    ACT_NEXT,
    /* Moving through a game */
    ACT_STEP,
    ACT_BACK,
    ACT_TO_START,
    ACT_TO_END,
    ACT_RUN,
    ACT_FASTER,
    ACT_SLOWER,
    /* Bulgarian */
    ACT_ENTER_PILES,
    ACT_NEW,
    ACT_TOTAL,
    ACT_SORT,
    ACT_WORST,
    ACT_CENSUS,
    ACT_PAST,
    /* Pegs */
    ACT_TYPE,
    ACT_HINT,
    ACT_MARKS,
    ACT_RESCUE,
    ACT_COACH,
    ACT_SOLVE,
    ACT_SHORTEST,
    ACT_BEST,
    ACT_EDIT,
    ACT_PUZZLES,
    ACT_PLAY,
    /* Editor */
    ACT_FILL,
    ACT_CLEAR,
    ACT_GROW,
    ACT_SHRINK,
    ACT_FINISH,
    ACT_OPEN,
    ACT_SAVE,
} Action;

typedef struct {
    unsigned contexts;
    const char *keys;
    Action action;
    const char *name; /* of the keys, for people; NULL if the row above speaks for this one too */
    const char *word; /* for the key bar */
    int rank;         /* a narrow bar keeps the lowest ranks; 0 is not on the bar */
    const char *help;
} Binding;

extern const Binding BINDINGS[];
extern const int BINDING_COUNT;

Action action_for_key(KeyContext context, char key);

static inline bool moves_cursor(Action action) {
    return action >= ACT_LEFT && action <= ACT_NEXT;
}

#endif
