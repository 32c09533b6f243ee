#include "game/coach.h"

#include <string.h>

void coach_open(Coach *coach, Jobs *jobs, const PegGame *game) {
    memset(coach, 0, sizeof *coach);
    coach->jobs = jobs;
    coach->analysis.game = *game;
    coach->analysis.knowledge.winning.count = coach->analysis.knowledge.losing.count = NO_LINE;
}

void coach_close(Coach *coach) {
    job_drop(coach->jobs, &coach->job);
}

TrisolVerdict coach_verdict(const Coach *coach) {
    return known_verdict(&coach->analysis.knowledge, &coach->analysis.game);
}

TrisolJump coach_hint(const Coach *coach) {
    return coach->analysis.knowledge.winning.jumps[coach->analysis.game.game.at];
}

int coach_last_winnable(const Coach *coach) {
    return last_winnable_step(&coach->analysis.knowledge, &coach->analysis.game);
}

int coach_first_lost(const Coach *coach) {
    return coach->analysis.knowledge.losing.count;
}

static bool needs_asking(Coach *coach, Question question) {
    bool lost = coach_verdict(coach) == TRISOL_LOST;
    if (question == ASK_VERDICT && coach_verdict(coach) != TRISOL_UNDECIDED)
        coach->answered[question] = true;
    if (question == ASK_MISTAKE &&
        (!lost || coach_first_lost(coach) == coach_last_winnable(coach) + 1))
        coach->answered[question] = true;
    return !coach->answered[question];
}

void coach_follow(Coach *coach, const PegGame *game, bool wants_verdict, bool wants_marks) {
    static JobWork *const work[QUESTION_COUNT] = {analyse_verdict, analyse_mistake, analyse_jumps,
                                                  analyse_result};
    Analysis *analysis = &coach->analysis;
    const Analysis *answer = job_result(coach->job);
    if (answer) {
        *analysis = *answer;
        coach->answered[coach->asking] = true;
        job_drop(coach->jobs, &coach->job);
    }
    if (analysis->game.game.revision != game->game.revision) {
        job_drop(coach->jobs, &coach->job);
        memset(coach->answered, 0, sizeof coach->answered);
        analysis->game = *game;
        analysis->mark_count = analysis->best = 0;
    }
    const bool wanted[QUESTION_COUNT] = {wants_verdict, wants_verdict, wants_marks,
                                         trisol_board_jumps(&game->board, NULL) == 0};
    for (int question = 0; question < QUESTION_COUNT && !coach->job; question++) {
        if (!wanted[question] || !needs_asking(coach, (Question)question))
            continue;
        coach->asking = (Question)question;
        coach->job = job_start(coach->jobs, work[question], analysis, sizeof *analysis,
                               sizeof *analysis, unasked_limits(coach->jobs));
        coach->answered[question] = !coach->job;
    }
}
