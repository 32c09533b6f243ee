#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <trisol/common.h>

/* A line that shows long work going on, when standard error is a terminal. */
typedef struct {
    uint64_t total; /* positions, if known: then the line is a bar */
    int width;      /* of what is on the line now */
} ProgressLine;

void progress_attach(ProgressLine *line, TrisolLimits *limits);
void progress_clear(ProgressLine *line);

#endif
