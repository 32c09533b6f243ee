#include "cli/search.h"

#include "cli/progress.h"

Status report_outcome(const TrisolOutcome *outcome, const TrisolLimits *limits) {
    if (outcome->stop != TRISOL_FINISHED || outcome->verdict == TRISOL_UNDECIDED)
        return report_stop(outcome->stop, limits);
    if (outcome->verdict == TRISOL_WON)
        return STATUS_DONE;
    report_proof(outcome);
    return STATUS_NO;
}

Status search_position(const Arguments *arguments, const Position *position, TrisolGoal goal,
                       TrisolSolution *solution) {
    TrisolLimits limits = limits_from(arguments);
    ProgressLine progress = {0};
    progress_attach(&progress, &limits);
    trisol_solve(&position->board, goal, position->finish, &limits, solution);
    progress_clear(&progress);
    return report_outcome(&solution->outcome, &limits);
}
