#ifndef CLI_SCREENS_H
#define CLI_SCREENS_H

#include "cli/report.h"
#include "tui/tui.h"

/* Runs the screens, or says that there is no terminal and that `plain_command` needs none. */
Status run_screens(const TuiRequest *request, const char *plain_command);

#endif
