#include "support.h"

#include <trisol/transcript.h>

#define OPENING TRISOL_TEXT_TOTAL "3\n" TRISOL_TEXT_INTRODUCTION "\n" TRISOL_TEXT_ASK "\n"
#define RETRY TRISOL_TEXT_REFUSED "3\n" TRISOL_TEXT_ASK "\n"
#define START "Initial configuration: 1 1 1\n"
#define ROUND_1 "[1] Current configuration: 3\n"
#define ROUND_2 "[2] Current configuration: 2 1\n"
#define PAUSE TRISOL_TEXT_PAUSE

/* The first wrong line, or 0. */
static long first_fault(const char *text, TrisolError *error) {
    TrisolChecker *checker = trisol_checker_create();
    TrisolMark mark = TRISOL_RIGHT;
    while (*text && mark == TRISOL_RIGHT) {
        size_t length = strcspn(text, "\n");
        mark = trisol_checker_read(checker, text, length, error);
        text += length + (text[length] == '\n');
    }
    if (mark == TRISOL_RIGHT)
        mark = trisol_checker_finish(checker, error);
    trisol_checker_destroy(checker);
    return mark == TRISOL_RIGHT ? 0 : error->line;
}

START_TEST(the_checker_names_the_first_wrong_line) {
    static const struct {
        const char *text;
        long line;
        const char *cause;
    } cases[] = {
        {START ROUND_1 ROUND_2 "Done!", 0, ""},
        {"\uFEFFInitial configuration: 1 2\r\nDone!\r\n\r\n", 0, ""},
        {OPENING RETRY START ROUND_1 PAUSE ROUND_2 PAUSE "Done!\n", 0, ""},
        {OPENING "2 2\n" RETRY "1  1 1\n" START ROUND_1 PAUSE "\n" ROUND_2 PAUSE "\nDone!\n", 0,
         ""},
        {"", 1, "transcript ends"},
        {"Initial configuration: 1 2\rDone!\r", 1, "carriage return"},
        {"Hello\n", 1, "expected \"Initial configuration: "},
        {"Initial configuration: 1 0\n", 1, "at least one card"},
        {"Initial configuration: 1  2\nDone!\n", 1, "expected \"Initial configuration: 1 2\""},
        {START "[1] Current configuration: 3 \n", 2, "but found \"[1] Current configuration: 3 \""},
        {START ROUND_1 "[2] Current configuration: 1 2\n", 3, "configuration: 2 1\""},
        {START ROUND_1 "Done!\n", 3, "expected \"[2]"},
        {START ROUND_1 ROUND_2, 4, "expected \"Done!\" but the transcript ends"},
        {START ROUND_1 ROUND_2 "Done!\nBye\n", 5, "to end"},
        {START ROUND_1 PAUSE ROUND_2 "Done!\n", 4, PAUSE},
        {START ROUND_1 ROUND_2 PAUSE "Done!\n", 4, "expected \"Done!\""},
        {"Number of cards is 3\n", 1, TRISOL_TEXT_TOTAL},
        {OPENING "Initial configuration: 2 2\n", 4, "4 cards, not 3"},
        {OPENING "ERROR: bad\n", 4, TRISOL_TEXT_REFUSED},
        {OPENING "2 2\nInitial configuration: 2 2\n", 5, TRISOL_TEXT_REFUSED},
        {OPENING "3\n" START, 5, "expected \"Initial configuration: 3\""},
        {TRISOL_TEXT_TOTAL "1000001\n", 1, "limit"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        TrisolError error = {0};
        long line = first_fault(cases[i].text, &error);
        ck_assert_msg(line == cases[i].line && strstr(error.cause, cases[i].cause),
                      "case %d: line %ld: %s", i, line, error.cause);
    }
}
END_TEST

START_TEST(a_cycle_stops_at_the_first_repeat) {
    TrisolPiles start = piles_of("1 4");
    TrisolTranscript *transcript = trisol_transcript_create(&start);
    const char *const lines[] = {
        "Initial configuration: 1 4",       "[1] Current configuration: 3 2",
        "[2] Current configuration: 2 1 2", "[3] Current configuration: 1 1 3",
        "[4] Current configuration: 2 3",   "Cycle of period 3 entered after 1 rounds."};
    TrisolTranscriptLine line;
    for (int i = 0; i < COUNT_OF(lines); i++) {
        ck_assert(trisol_transcript_next(transcript, &line));
        ck_assert_str_eq(line.text, lines[i]);
        ck_assert_int_eq(line.is_round, lines[i][0] == '[');
    }
    ck_assert(!trisol_transcript_next(transcript, &line));
    trisol_transcript_destroy(transcript);
    trisol_piles_free(&start);
}
END_TEST

SUITE("transcript", the_checker_names_the_first_wrong_line, a_cycle_stops_at_the_first_repeat)
