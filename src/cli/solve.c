#include "cli/commands.h"
#include "cli/search.h"

Status run_solve(const Arguments *arguments) {
    Position position;
    if (!arguments_exclude(arguments, OPTION_BEST, OPTION_SHORTEST) ||
        !arguments_exclude(arguments, OPTION_BEST, OPTION_FINISH) ||
        !load_position(arguments, 0, 0, &position))
        return STATUS_BAD;
    TrisolGoal goal = is_given(arguments, OPTION_BEST)       ? TRISOL_FEWEST_PEGS
                      : is_given(arguments, OPTION_SHORTEST) ? TRISOL_FEWEST_MOVES
                                                             : TRISOL_ANY_WIN;
    TrisolSolution solution;
    Status status = search_position(arguments, &position, goal, &solution);
    for (int i = 0; i < solution.count; i++)
        printf("%d-%d\n", solution.jumps[i].from, solution.jumps[i].to);
    if (status == STATUS_NO && goal != TRISOL_FEWEST_PEGS)
        puts(TRISOL_NO_WIN_TEXT);
    if (status == STATUS_UNDECIDED && solution.count > 0) {
        if (goal == TRISOL_FEWEST_PEGS)
            report("unproven: these jumps leave %d pegs, the fewest found so far",
                   solution.pegs_left);
        else
            report("unproven: these jumps make %d moves, the fewest found so far", solution.moves);
    }
    return status;
}
