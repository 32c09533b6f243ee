#include "cli/commands.h"

#include "base/numbers.h"

#include <ctype.h>
#include <string.h>

enum {
    HELP = OPTION_BIT(OPTION_HELP),
    BOARD = OPTION_BIT(OPTION_ROWS) | OPTION_BIT(OPTION_HOLE),
    FINISH = OPTION_BIT(OPTION_FINISH),
    LIMITS = OPTION_BIT(OPTION_TIME_LIMIT) | OPTION_BIT(OPTION_MEMORY_LIMIT) |
             OPTION_BIT(OPTION_THREADS),
    LONGEST_NAME = 15,
};

#define ABOUT_BOARD                                                                                \
    "BOARD is a file, or --rows N [--hole H]. A board file gives the number of rows,\n"            \
    "then the rows: * for a peg, o for an empty hole. Holes are numbered from 1, row\n"            \
    "by row from the top.\n"
#define ABOUT_DASH "A file may be - for standard input.\n"

const Command MENU = {
    "",
    run_menu,
    HELP | OPTION_BIT(OPTION_VERSION),
    "\nCOMMAND [ARGUMENTS]\nFILE",
    "Bulgarian solitaire and triangular peg solitaire",
    "With no command, trisol opens its menu. 'trisol FILE' is 'trisol solve FILE'.\n"
    "'trisol COMMAND --help' describes a command.\n\n"
    "Exit status: 0 done, won or right; 1 no win exists, or wrong; 2 bad usage, input\n"
    "or output; 3 a limit ended the search before it knew.\n",
};

static const Command COMMANDS[] = {
    {"bulgarian", run_bulgarian,
     HELP | OPTION_BIT(OPTION_ASK) | OPTION_BIT(OPTION_STEP) | OPTION_BIT(OPTION_CARDS) |
         OPTION_BIT(OPTION_FINAL_PILES) | OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_PLAIN),
     "[-u] [-s] [--cards N | --final-piles K] [PILE...]", "Play Bulgarian solitaire",
     "Each round takes a card from every pile and makes a new pile of them. On a\n"
     "terminal the piles are bars; otherwise the transcript is printed. PILEs set the\n"
     "start and the total: 20 5 1 9 10.\n"},
    {"pegs", run_pegs, HELP | BOARD | FINISH | LIMITS, "[BOARD] [--finish H]", "Play peg solitaire",
     ABOUT_BOARD "The default is 5 rows with hole 1 empty.\n"},
    {"watch", run_watch, HELP | BOARD | FINISH | OPTION_BIT(OPTION_JUMPS) | LIMITS,
     "[BOARD] [--finish H | --jumps FILE]", "Solve a peg position, then animate the jumps",
     ABOUT_BOARD "The default is 5 rows with hole 1 empty.\n"},
    {"solve", run_solve,
     HELP | BOARD | FINISH | OPTION_BIT(OPTION_BEST) | OPTION_BIT(OPTION_SHORTEST) | LIMITS,
     "BOARD [--finish H] [--best | --shortest]",
     "Print winning jumps, or prove that there are none",
     "Prints one from-to line for each jump, or '" TRISOL_NO_WIN_TEXT "'. Jumps in a\n"
     "row by one peg make one move.\n\n" ABOUT_BOARD ABOUT_DASH},
    {"count", run_count, HELP | BOARD | FINISH | LIMITS, "BOARD [--finish H]",
     "Count the winning sequences, by finishing hole", ABOUT_BOARD ABOUT_DASH},
    {"check", run_check, HELP | BOARD | OPTION_BIT(OPTION_TRANSCRIPT) | LIMITS,
     "BOARD JUMPS_FILE\n--transcript FILE", "Check another program's jumps or transcript",
     "JUMPS_FILE has lines such as 4-1 or 4-1-6, or the line '" TRISOL_NO_WIN_TEXT "',\n"
     "which is checked by solving.\n\n" ABOUT_BOARD ABOUT_DASH},
    {"orbit", run_orbit, HELP | OPTION_BIT(OPTION_WORST) | OPTION_BIT(OPTION_AFTER),
     "[--worst N | PILE... | -] [--after R]",
     "Tell how a Bulgarian game will go, without showing it",
     "Prints the rounds to the end or to the cycle, the period, and the number of\n"
     "predecessors, for up to 2,000,000,000 cards. - reads the piles from standard\n"
     "input.\n"},
    {"census", run_census, HELP | OPTION_BIT(OPTION_LEVELS) | OPTION_BIT(OPTION_THREADS),
     "CARDS [--levels]", "Survey every Bulgarian position of up to 127 cards",
     "Prints the number of positions, the longest game, the Gardens of Eden (positions\n"
     "with no predecessor), the cycles, and on a terminal a histogram of game lengths.\n"},
};

const Command *command_named(const char *name) {
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        if (strcmp(name, COMMANDS[i].name) == 0)
            return &COMMANDS[i];
    return NULL;
}

/* Levenshtein's, ignoring case. */
static int edit_distance(const char *word, const char *name) {
    int length = (int)strlen(name);
    int row[LONGEST_NAME + 1] = {0};
    for (int i = 0; i <= length; i++)
        row[i] = i;
    for (; *word; word++) {
        int diagonal = row[0]++;
        for (int i = 1; i <= length; i++) {
            int replaced = diagonal + (tolower((unsigned char)*word) != name[i - 1]);
            diagonal = row[i];
            row[i] = min_int(replaced, min_int(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
}

const Command *command_nearest(const char *word, int *edits) {
    const Command *nearest = NULL;
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        bool abbreviates = strlen(word) >= 3 && strncmp(word, COMMANDS[i].name, strlen(word)) == 0;
        int distance = abbreviates ? 1 : edit_distance(word, COMMANDS[i].name);
        if (!nearest || distance < *edits) {
            nearest = &COMMANDS[i];
            *edits = distance;
        }
    }
    return nearest;
}

static void print_usage(const Command *command) {
    const char *form = command->operands;
    for (const char *label = "Usage:"; *form; label = "") {
        int length = (int)strcspn(form, "\n");
        printf("%6s trisol%s%s%s%.*s\n", label, *command->name ? " " : "", command->name,
               length ? " " : "", length, form);
        form += length + (form[length] == '\n');
    }
}

static void print_option(const OptionSpec *spec) {
    char letter[] = "   ";
    if (spec->letter)
        snprintf(letter, sizeof letter, "-%c,", spec->letter);
    int width = printf("  %s --%s %s", letter, spec->name, spec->value ? spec->value : "");
    printf("%*s%s\n", 28 - width, "", spec->help);
}

void command_print_help(const Command *command) {
    print_usage(command);
    printf("\n%s.\n\n", command->summary);
    if (command == &MENU) {
        puts("Commands:");
        for (int i = 0; i < COUNT_OF(COMMANDS); i++)
            printf("  %-11s%s\n", COMMANDS[i].name, COMMANDS[i].summary);
        putchar('\n');
    }
    printf("%s\nOptions:\n", command->details);
    for (int option = 0; option < OPTION_COUNT; option++)
        if (command->options & OPTION_BIT(option))
            print_option(&OPTIONS[option]);
}
