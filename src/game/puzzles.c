#include "game/puzzles.h"

#include "base/numbers.h"
#include "base/random.h"
#include "pegs/geometry.h"

#include <string.h>
#include <trisol/solver.h>

#define ODDS_COMMENT "# Random play wins 1 game in "
#define ENDLESS_PREFIX "endless-"

static const struct {
    const char *name;
    int rows, least_pegs, most_pegs;
    int least_odds, most_odds;
} LEVELS[PUZZLE_LEVELS] = {
    {"easy", 5, 6, 9, 3, 19},
    {"medium", 5, 9, 12, 20, 199},
    {"hard", 6, 11, 15, 200, 1999},
    {"expert", 7, 14, 17, 2000, 100000},
};

const char *puzzle_level_name(int level) {
    return LEVELS[level].name;
}

int puzzle_level_of(int odds) {
    int level = 0;
    while (level < PUZZLE_LEVELS - 1 && odds > LEVELS[level].most_odds)
        level++;
    return level;
}

Puzzle puzzle_named(int index) {
    const char *text = PUZZLE_FILES[index].text;
    Puzzle puzzle = {0};
    snprintf(puzzle.id, sizeof puzzle.id, "%s", PUZZLE_FILES[index].id);
    snprintf(puzzle.title, sizeof puzzle.title, "%.*s", (int)strcspn(text, "\n"), text);
    trisol_board_parse(text, strlen(text), &puzzle.board, NULL);
    Scan scan = scan_start(text, strlen(text));
    uint64_t odds;
    scan_next_line(&scan);
    if (scan_accept(&scan, ODDS_COMMENT) && scan_number(&scan, &odds))
        puzzle.odds = (int)odds;
    return puzzle;
}

PuzzleName puzzle_identify(const char *id) {
    PuzzleName name = {.index = -1};
    for (int index = 0; index < PUZZLE_FILE_COUNT; index++) {
        if (strcmp(id, PUZZLE_FILES[index].id) == 0) {
            name.index = index;
            memcpy(name.title, puzzle_named(index).title, sizeof name.title);
        }
    }
    for (int level = 0; level < PUZZLE_LEVELS; level++) {
        Scan scan = scan_start(id, strlen(id));
        uint64_t number;
        if (scan_accept(&scan, ENDLESS_PREFIX) && scan_accept(&scan, LEVELS[level].name) &&
            scan_accept(&scan, "-") && scan_number(&scan, &number) && number <= MAX_PUZZLE_NUMBER) {
            name.level = level;
            name.number = (int)number;
            snprintf(name.title, sizeof name.title, "Endless %s %d", LEVELS[level].name,
                     name.number);
        }
    }
    return name;
}

/* Takes back jumps at random from one peg, so a win exists. It may stop short of `pegs`. */
static TrisolBoard unplay(int rows, int pegs, Random *random) {
    enum { TRIES = 2000 };
    int holes = trisol_hole_count(rows);
    TrisolBoard board = trisol_board_empty(rows);
    trisol_board_set(&board, 1 + random_below(random, holes), true);
    for (int tries = 0; tries < TRIES && board.pegs < pegs; tries++) {
        int to = 1 + random_below(random, holes);
        int direction = random_below(random, TRISOL_DIRECTIONS);
        trisol_board_undo(&board,
                          (TrisolJump){hole_towards(rows, trisol_place_of(to), direction, 2), to});
    }
    return board;
}

bool puzzle_endless(int level, int number, const TrisolLimits *limits, Puzzle *puzzle) {
    snprintf(puzzle->id, sizeof puzzle->id, ENDLESS_PREFIX "%s-%d", LEVELS[level].name, number);
    memcpy(puzzle->title, puzzle_identify(puzzle->id).title, sizeof puzzle->title);
    Random random = {(uint64_t)number * PUZZLE_LEVELS + (uint64_t)level};
    int choices = LEVELS[level].most_pegs - LEVELS[level].least_pegs + 1;
    for (;;) {
        int pegs = LEVELS[level].least_pegs + random_below(&random, choices);
        puzzle->board = unplay(LEVELS[level].rows, pegs, &random);
        double chance = trisol_random_win_chance(&puzzle->board, limits);
        if (chance < 0)
            return false;
        if (puzzle->board.pegs == pegs && chance * LEVELS[level].least_odds <= 1 &&
            chance * LEVELS[level].most_odds >= 1) {
            puzzle->odds = round_to_int(1 / chance);
            return true;
        }
    }
}
