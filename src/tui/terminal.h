/* Takes over the terminal, turns what it sends into events, and puts it back. */
#ifndef TUI_TERMINAL_H
#define TUI_TERMINAL_H

#include <stdbool.h>

/* Other keys are their own byte. These take control codes that no action uses, so that a string can
 * list any keys. */
#define KEYS_UP "\x10"
#define KEYS_DOWN "\x0E"
#define KEYS_LEFT "\x02"
#define KEYS_RIGHT "\x06"
#define KEYS_HOME "\x01"
#define KEYS_END "\x05"
#define KEYS_DELETE "\x04"
#define KEYS_BACKSPACE "\x7F"
#define KEYS_CLEAR_LINE "\x15"
#define KEYS_REDRAW "\x0C"
#define KEYS_ESCAPE "\x1B"

typedef enum { EVENT_KEY, EVENT_PASTE, EVENT_CLICK } EventKind;

typedef struct {
    EventKind kind;
    char key; /* one byte of what was typed or pasted */
    int x, y;
} Event;

typedef struct {
    struct screen *curses;
    int wake_pipe[2];
    bool has_modes; /* for the mouse and for marked pastes */
    bool pasting;
    int end_mark_seen; /* bytes of the mark that ends a paste */
    double last_input;
    bool ended;
} Terminal;

bool terminal_is_usable(void);
bool terminal_open(Terminal *terminal);
void terminal_close(Terminal *terminal);
/* If a signal ended the program, dies of it, so that the shell knows. */
void terminal_pass_on_signal(void);

/* Sleeps until input, a signal, a wake or the timeout; negative means none. It handles resizing and
 * suspension, and sets `ended` when the program should end. */
void terminal_wait(Terminal *terminal, double seconds);
/* From any thread. Takes a Terminal. */
void terminal_wake(void *context);

#endif
