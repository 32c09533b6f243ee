/* The options and commands, each listed once for parsing and for help. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "cli/report.h"

typedef enum {
    OPTION_ASK,
    OPTION_STEP,
    OPTION_CARDS,
    OPTION_FINAL_PILES,
    OPTION_SEED,
    OPTION_PLAIN,
    OPTION_ROWS,
    OPTION_HOLE,
    OPTION_FINISH,
    OPTION_JUMPS,
    OPTION_BEST,
    OPTION_SHORTEST,
    OPTION_TRANSCRIPT,
    OPTION_WORST,
    OPTION_AFTER,
    OPTION_LEVELS,
    OPTION_TIME_LIMIT,
    OPTION_MEMORY_LIMIT,
    OPTION_THREADS,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} Option;

#define OPTION_BIT(option) (1U << (option))

typedef struct {
    const char *name;
    char letter;          /* 0 for none */
    const char *value;    /* its name in the help; NULL for a flag */
    uint64_t least, most; /* for a whole number; otherwise both 0 */
    const char *help;
} OptionSpec;

extern const OptionSpec OPTIONS[OPTION_COUNT];

typedef struct Arguments Arguments;

typedef struct {
    const char *name;
    Status (*run)(const Arguments *arguments);
    unsigned options;
    const char *operands; /* one line for each form of the command */
    const char *summary;
    const char *details;
} Command;

struct Arguments {
    const Command *command;
    unsigned given;
    const char *text[OPTION_COUNT];
    uint64_t number[OPTION_COUNT];
    double seconds;
    char **operands;
    int operand_count;
};

static inline bool is_given(const Arguments *arguments, Option option) {
    return arguments->given & OPTION_BIT(option);
}

/* Each of these reports what is wrong before it returns false. `argv[0]` is skipped. */
bool arguments_parse(const Command *command, int argc, char **argv, Arguments *arguments);
bool parse_whole_number(const char *name, const char *text, uint64_t least, uint64_t most,
                        uint64_t *number);
bool arguments_exclude(const Arguments *arguments, Option one, Option other);
bool arguments_end_at(const Arguments *arguments, int operand_count);

Status usage_error(const Arguments *arguments, const char *format, ...) PRINTF_LIKE(2);
TrisolLimits limits_from(const Arguments *arguments);

#endif
