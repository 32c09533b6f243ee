#include "base/numbers.h"
#include "base/scan.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <trisol/transcript.h>

enum {
    /* Prompts and blank lines could otherwise go on for ever. */
    MAX_IDLE_LINES = 100000,
    EXCERPT_BYTES = 100,
};

typedef enum { AT_START, AT_INTRODUCTION, AT_PROMPT, AT_ANSWER, AT_REPLY, IN_GAME, AT_END } Stage;

struct TrisolChecker {
    Stage stage;
    long line;
    long idle_lines;
    uint64_t rounds;
    TrisolPileRules rules;
    TrisolTranscript *game;        /* also set by an echoed answer that is valid */
    TrisolTranscriptLine expected; /* the game's next line */
    bool steps;                    /* the first round was followed by a pause */
    bool pause_is_next;            /* a round was the last thing read */
};

TrisolChecker *trisol_checker_create(void) {
    TrisolChecker *checker = calloc(1, sizeof *checker);
    if (checker)
        checker->rules = (TrisolPileRules){.most_cards = TRISOL_MAX_PLAYED_CARDS, .strict = true};
    return checker;
}

void trisol_checker_destroy(TrisolChecker *checker) {
    if (checker)
        trisol_transcript_destroy(checker->game);
    free(checker);
}

uint64_t trisol_checker_rounds(const TrisolChecker *checker) {
    return checker->rounds;
}

typedef struct {
    char text[EXCERPT_BYTES + 8];
} Excerpt;

/* The text in quotes; of a long one, the part round the first difference. */
static Excerpt excerpt(const char *text, size_t length, size_t difference) {
    size_t first = difference > EXCERPT_BYTES - 10 ? difference - EXCERPT_BYTES / 2 : 0;
    bool cut = length - first > EXCERPT_BYTES;
    Excerpt result;
    snprintf(result.text, sizeof result.text, "%s%.*s%s", first ? "..." : "",
             cut ? EXCERPT_BYTES : (int)(length - first), text + first, cut ? "..." : "");
    return result;
}

static TrisolMark expect_text(Scan line, const char *text, size_t length, TrisolError *error) {
    size_t found_length = scan_left(&line);
    if (found_length == length && memcmp(line.at, text, length) == 0)
        return TRISOL_RIGHT;
    const char *found = line.at;
    size_t same = 0;
    while (same < length && same < found_length && found[same] == text[same])
        same++;
    line.at += same;
    scan_fail(&line, error, "expected \"%s\" but found \"%s\"", excerpt(text, length, same).text,
              excerpt(found, found_length, same).text);
    return TRISOL_WRONG;
}

static TrisolMark expect(Scan line, const char *text, TrisolError *error) {
    return expect_text(line, text, strlen(text), error);
}

static TrisolMark expect_with_total(Scan line, const char *text, int cards, TrisolError *error) {
    char whole[sizeof TRISOL_TEXT_REFUSED + 12];
    snprintf(whole, sizeof whole, "%s%d", text, cards);
    return expect(line, whole, error);
}

/* Starts the game from the piles in the rest of the line. */
static TrisolMark start_game(TrisolChecker *checker, Scan line, TrisolError *error) {
    TrisolPiles start;
    if (!trisol_piles_parse(line.at, scan_left(&line), checker->rules, &start, error)) {
        scan_place_error(&line, error);
        return TRISOL_WRONG;
    }
    checker->game = trisol_transcript_create(&start);
    trisol_piles_free(&start);
    if (!checker->game) {
        fail(error, "there is not enough memory to play this game");
        return TRISOL_UNREADABLE;
    }
    trisol_transcript_next(checker->game, &checker->expected);
    return TRISOL_RIGHT;
}

static TrisolMark read_game_line(TrisolChecker *checker, Scan line, TrisolError *error) {
    if (checker->pause_is_next) {
        checker->pause_is_next = false;
        if (checker->rounds == 1)
            checker->steps = !scan_done(&line) && *line.at == '<';
        if (checker->steps && !scan_accept(&line, TRISOL_TEXT_PAUSE))
            return expect(line, TRISOL_TEXT_PAUSE, error);
        if (checker->steps && scan_done(&line))
            return TRISOL_RIGHT; /* a terminal echoed the Enter */
    }
    TrisolMark mark = expect_text(line, checker->expected.text, checker->expected.length, error);
    checker->pause_is_next = checker->expected.is_round;
    checker->rounds += checker->expected.is_round;
    checker->stage = trisol_transcript_next(checker->game, &checker->expected) ? IN_GAME : AT_END;
    return mark;
}

static TrisolMark read_initial_line(TrisolChecker *checker, Scan line, TrisolError *error) {
    Scan piles = line;
    if (!scan_accept(&piles, TRISOL_TEXT_INITIAL))
        return expect(line, TRISOL_TEXT_INITIAL "PILES", error);
    TrisolMark mark = start_game(checker, piles, error);
    return mark == TRISOL_RIGHT ? read_game_line(checker, line, error) : mark;
}

static TrisolMark read_first_line(TrisolChecker *checker, Scan line, TrisolError *error) {
    if (scan_done(&line) || *line.at != 'N')
        return read_initial_line(checker, line, error);
    Scan total = line;
    uint64_t cards;
    if (!scan_accept(&total, TRISOL_TEXT_TOTAL) || !scan_number(&total, &cards) || cards == 0)
        return expect(line, TRISOL_TEXT_TOTAL "N", error);
    if (cards > TRISOL_MAX_PLAYED_CARDS) {
        scan_fail(&line, error, "the total is over the limit of %s cards",
                  grouped(TRISOL_MAX_PLAYED_CARDS).text);
        return TRISOL_UNREADABLE;
    }
    checker->rules.cards = (int)cards;
    checker->stage = AT_INTRODUCTION;
    return expect_with_total(line, TRISOL_TEXT_TOTAL, checker->rules.cards, error);
}

static TrisolMark read_refusal(TrisolChecker *checker, Scan line, TrisolError *error) {
    checker->stage = AT_PROMPT;
    return expect_with_total(line, TRISOL_TEXT_REFUSED, checker->rules.cards, error);
}

/* A capture from a terminal also shows what was typed, which then fixes the reply. Both replies
 * have a colon; typed piles do not. */
static TrisolMark read_answer(TrisolChecker *checker, Scan line, TrisolError *error) {
    if (memchr(line.at, ':', scan_left(&line)))
        return *line.at == 'E' || *line.at == 'e' ? read_refusal(checker, line, error)
                                                  : read_initial_line(checker, line, error);
    TrisolMark typed = start_game(checker, line, error);
    checker->stage = typed == TRISOL_RIGHT ? IN_GAME : AT_REPLY;
    return typed == TRISOL_UNREADABLE ? typed : TRISOL_RIGHT;
}

TrisolMark trisol_checker_read(TrisolChecker *checker, const char *text, size_t length,
                               TrisolError *error) {
    Scan line = scan_start(text, length - (length > 0 && text[length - 1] == '\r'));
    line.line = ++checker->line;
    if (!scan_is_text(&line, TRISOL_MAX_LINE_BYTES, error)) {
        scan_place_error(&line, error);
        return TRISOL_UNREADABLE;
    }
    const char *stray_return = memchr(line.at, '\r', scan_left(&line));
    if (stray_return) {
        line.at = stray_return;
        scan_fail(&line, error, "a carriage return stands alone; end the lines with LF or CRLF");
        return TRISOL_UNREADABLE;
    }
    if (checker->stage != IN_GAME && ++checker->idle_lines > MAX_IDLE_LINES) {
        scan_fail(&line, error, "over the limit of %s lines outside the game",
                  grouped(MAX_IDLE_LINES).text);
        return TRISOL_UNREADABLE;
    }
    switch (checker->stage) {
    case AT_START:
        return read_first_line(checker, line, error);
    case AT_INTRODUCTION:
        checker->stage = AT_PROMPT;
        return expect(line, TRISOL_TEXT_INTRODUCTION, error);
    case AT_PROMPT:
        checker->stage = AT_ANSWER;
        return expect(line, TRISOL_TEXT_ASK, error);
    case AT_ANSWER:
        return read_answer(checker, line, error);
    case AT_REPLY:
        return read_refusal(checker, line, error);
    case IN_GAME:
        return read_game_line(checker, line, error);
    case AT_END:
        break;
    }
    scan_blanks(&line);
    if (scan_done(&line))
        return TRISOL_RIGHT;
    scan_fail(&line, error, "expected the transcript to end but found \"%s\"",
              excerpt(line.at, scan_left(&line), 0).text);
    return TRISOL_WRONG;
}

TrisolMark trisol_checker_finish(TrisolChecker *checker, TrisolError *error) {
    static const char *const missing[] = {
        [AT_START] = TRISOL_TEXT_INITIAL "PILES",
        [AT_INTRODUCTION] = TRISOL_TEXT_INTRODUCTION,
        [AT_PROMPT] = TRISOL_TEXT_ASK,
        [AT_ANSWER] = TRISOL_TEXT_INITIAL "PILES",
        [AT_REPLY] = TRISOL_TEXT_REFUSED "CARDS",
    };
    if (checker->stage == AT_END)
        return TRISOL_RIGHT;
    const char *text = checker->stage == IN_GAME ? checker->expected.text : missing[checker->stage];
    Scan end = scan_start("", 0);
    end.line = checker->line + 1;
    scan_fail(&end, error, "expected \"%s\" but the transcript ends",
              excerpt(text, strlen(text), 0).text);
    return TRISOL_WRONG;
}
