#ifndef CLI_SEARCH_H
#define CLI_SEARCH_H

#include "cli/input.h"

/* Solves within the command's limits and shows progress. On standard error it explains a loss, or
 * a search that was cut short. Returns the status that the outcome calls for. */
Status search_position(const Arguments *arguments, const Position *position, TrisolGoal goal,
                       TrisolSolution *solution);
/* The explaining part alone. */
Status report_outcome(const TrisolOutcome *outcome, const TrisolLimits *limits);

#endif
