#include "tui/terminal.h"

#include "base/numbers.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

/* Clicks, in the form that works past column 223, and marked pastes. */
#define MODES_ON "\033[?1000h\033[?1006h\033[?2004h"
#define MODES_OFF "\033[?2004l\033[?1006l\033[?1000l"

enum { ESCAPE_MILLISECONDS = 10 };

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};

/* A signal handler takes no context, so these two are global. */
static volatile sig_atomic_t signal_pipe = -1;
static volatile sig_atomic_t fatal_signal;

/* A full pipe already holds a reason to wake. */
static void send_byte(int pipe_end, int value) {
    int saved = errno;
    unsigned char byte = (unsigned char)value;
    ssize_t unchecked = write(pipe_end, &byte, 1);
    (void)unchecked;
    errno = saved;
}

static void forward_signal(int number) {
    if (number != SIGTSTP && number != SIGCONT && number != SIGWINCH)
        fatal_signal = number;
    send_byte(signal_pipe, number);
}

void terminal_wake(void *context) {
    send_byte(((const Terminal *)context)->wake_pipe[1], 0);
}

static void set_handler(int number, void (*handler)(int)) {
    struct sigaction action;
    if (sigaction(number, NULL, &action) != 0 || action.sa_handler == SIG_IGN)
        return;
    action = (struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

bool terminal_is_usable(void) {
    int problem;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) ||
        setupterm(NULL, STDOUT_FILENO, &problem) != OK)
        return false;
    bool usable = tigetstr("cup") != NULL;
    del_curterm(cur_term);
    return usable;
}

static void send_modes(const Terminal *terminal, const char *modes) {
    if (terminal->has_modes) {
        fputs(modes, stdout);
        fflush(stdout);
        clearerr(stdout); /* a terminal that has closed is not a failure to write results */
    }
}

/* Ctrl-S would otherwise freeze the game, even against SIGTERM, with no word of why. */
static void disable_flow_control(void) {
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)IXON;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
        def_prog_mode();
    }
}

bool terminal_open(Terminal *terminal) {
    *terminal = (Terminal){0};
    if (pipe(terminal->wake_pipe) != 0)
        return false;
    for (int end = 0; end < 2; end++)
        fcntl(terminal->wake_pipe[end], F_SETFL, O_NONBLOCK);
    /* Before newterm, which then leaves these signals alone. */
    signal_pipe = terminal->wake_pipe[1];
    for (int i = 0; i < COUNT_OF(SIGNALS); i++)
        set_handler(SIGNALS[i], forward_signal);
    setlocale(LC_CTYPE, "");
    /* Stale LINES and COLUMNS must not outrank the window's real size. */
    use_env(FALSE);
    use_tioctl(TRUE);
    terminal->curses = newterm(NULL, stdout, stdin);
    if (!terminal->curses)
        return false;
    cbreak();
    disable_flow_control();
    noecho();
    keypad(stdscr, TRUE);
    keyok(KEY_MOUSE, FALSE);
    nodelay(stdscr, TRUE);
    set_escdelay(ESCAPE_MILLISECONDS);
    typeahead(-1); /* always finish a frame */
    curs_set(0);
    terminal->has_modes = tigetstr("kmous") != NULL;
    send_modes(terminal, MODES_ON);
    return true;
}

static void leave(const Terminal *terminal) {
    send_modes(terminal, MODES_OFF);
    endwin();
}

void terminal_close(Terminal *terminal) {
    set_handler(SIGTTOU, SIG_IGN); /* being in the background must not stop it from ending */
    if (!isendwin())
        leave(terminal);
    delscreen(terminal->curses);
}

void terminal_pass_on_signal(void) {
    if (fatal_signal) {
        set_handler(fatal_signal, SIG_DFL);
        raise(fatal_signal);
    }
}

/* resize_term, unlike resizeterm, queues no key. */
static void take_new_size(void) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
    clearok(curscr, TRUE);
}

static void suspend(const Terminal *terminal) {
    leave(terminal);
    set_handler(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    set_handler(SIGTSTP, forward_signal);
    if (fatal_signal)
        return;
    doupdate(); /* returns to the program's modes; in the background it waits here for fg */
    send_modes(terminal, MODES_ON);
    take_new_size();
}

static void take_signals(const Terminal *terminal) {
    unsigned char numbers[256];
    ssize_t count = read(terminal->wake_pipe[0], numbers, sizeof numbers);
    for (ssize_t i = 0; i < count && !fatal_signal; i++) {
        if (numbers[i] == SIGWINCH) {
            take_new_size();
        } else if (numbers[i] == SIGCONT) {
            reset_prog_mode(); /* after a SIGSTOP, which cannot be caught */
            take_new_size();
        } else if (numbers[i] == SIGTSTP) {
            suspend(terminal);
        }
    }
}

/* A closed terminal is always "ready", with nothing to read. */
static bool has_closed(short events) {
    int waiting = 0;
    return events & (POLLHUP | POLLERR | POLLNVAL) ||
           (events & POLLIN && ioctl(STDIN_FILENO, FIONREAD, &waiting) != 0);
}

void terminal_wait(Terminal *terminal, double seconds) {
    struct pollfd sources[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                               {.fd = terminal->wake_pipe[0], .events = POLLIN}};
    poll(sources, COUNT_OF(sources), seconds < 0 ? -1 : (int)(seconds * 1000 + 0.999));
    take_signals(terminal);
    terminal->ended |= fatal_signal || has_closed(sources[0].revents);
}
