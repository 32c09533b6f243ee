#ifndef TUI_INPUT_H
#define TUI_INPUT_H

#include "tui/terminal.h"

/* The next event that is waiting; false if there is none. */
bool input_next(Terminal *terminal, Event *event);

#endif
