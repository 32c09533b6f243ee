#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <trisol/orbit.h>
#include <trisol/transcript.h>

enum { LABEL_BYTES = 96 }; /* a line without its piles */

struct TrisolTranscript {
    TrisolPiles piles;
    TrisolOrbit orbit;
    uint64_t lines_given;
    char text[];
};

TrisolTranscript *trisol_transcript_create(const TrisolPiles *start) {
    TrisolPiles piles;
    if (!trisol_piles_from_sizes(start->sizes, start->count, &piles))
        return NULL;
    TrisolTranscript *transcript =
        calloc(1, sizeof *transcript + LABEL_BYTES + trisol_piles_text_size(&piles));
    if (!transcript || !trisol_orbit(start, &transcript->orbit)) {
        free(transcript);
        trisol_piles_free(&piles);
        return NULL;
    }
    transcript->piles = piles;
    return transcript;
}

bool trisol_transcript_next(TrisolTranscript *transcript, TrisolTranscriptLine *line) {
    TrisolPiles *piles = &transcript->piles;
    TrisolOrbit orbit = transcript->orbit;
    char *text = transcript->text;
    bool ends = trisol_is_triangular(piles->cards);
    uint64_t last_round = orbit.rounds + (ends ? 0 : (uint64_t)orbit.period);
    uint64_t round = transcript->lines_given;
    if (round > last_round + 1)
        return false;
    transcript->lines_given++;

    int label;
    if (round == 0) {
        label = snprintf(text, LABEL_BYTES, TRISOL_TEXT_INITIAL);
    } else if (round <= last_round) {
        trisol_piles_play_round(piles);
        label = snprintf(text, LABEL_BYTES, "[%" PRIu64 "] Current configuration: ", round);
    } else if (ends) {
        label = snprintf(text, LABEL_BYTES, "Done!");
    } else {
        label = snprintf(text, LABEL_BYTES, "Cycle of period %d entered after %" PRIu64 " rounds.",
                         orbit.period, orbit.rounds);
    }
    *line = (TrisolTranscriptLine){text, (size_t)label, round > 0 && round <= last_round};
    if (round <= last_round)
        line->length += trisol_piles_print(piles, text + label, trisol_piles_text_size(piles));
    return true;
}

void trisol_transcript_destroy(TrisolTranscript *transcript) {
    if (transcript)
        trisol_piles_free(&transcript->piles);
    free(transcript);
}
