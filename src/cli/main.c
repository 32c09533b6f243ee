#include "cli/commands.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { LIKELY_TYPO_EDITS = 2 };

/* A first word that is not a command is a board file, unless it looks more like a slip. */
static bool is_mistyped_command(const char *word) {
    if (strcmp(word, "-") == 0 || strpbrk(word, "./") || access(word, F_OK) == 0)
        return false;
    int edits;
    const char *nearest = command_nearest(word, &edits)->name;
    if (edits <= LIKELY_TYPO_EDITS)
        report("'%s' is neither a command nor a file; did you mean '%s'?", word, nearest);
    else
        report("'%s' is neither a command nor a file; the nearest command is '%s', and 'trisol "
               "--help' lists them all",
               word, nearest);
    return true;
}

static Status run(int argc, char **argv) {
    const Command *command = &MENU;
    if (argc == 2 && strcmp(argv[1], "help") == 0 && access(argv[1], F_OK) != 0) {
        command_print_help(command);
        return STATUS_DONE;
    }
    if (argc > 1 && (argv[1][0] != '-' || argv[1][1] == '\0')) {
        command = command_named(argv[1]);
        if (command) {
            argc--;
            argv++;
        } else if (is_mistyped_command(argv[1])) {
            return STATUS_BAD;
        } else {
            command = command_named("solve");
        }
    }
    Arguments arguments;
    if (!arguments_parse(command, argc, argv, &arguments))
        return STATUS_BAD;
    if (is_given(&arguments, OPTION_HELP))
        command_print_help(command);
    else if (is_given(&arguments, OPTION_VERSION))
        puts("trisol " TRISOL_VERSION);
    else
        return command->run(&arguments);
    return STATUS_DONE;
}

int main(int argc, char **argv) {
    /* A file size limit then fails the write, like a full disk, instead of ending the program. */
    signal(SIGXFSZ, SIG_IGN);
    Status status = run(argc, argv);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return (int)status;
    /* A reader that has had enough, such as head, needs no message. */
    if (errno != EPIPE)
        report("cannot write the output: %s", strerror(errno));
    return STATUS_BAD;
}
