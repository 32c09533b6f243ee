/* What every engine shares: errors, limits on long work, and why work ended early. */
#ifndef TRISOL_COMMON_H
#define TRISOL_COMMON_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define TRISOL_API __attribute__((visibility("default")))

/* Why text or a request was refused. `cause` may quote the user's bytes: escape it to print it. */
typedef struct {
    long line;   /* from 1; 0 when the fault has no place */
    long column; /* from 1, in characters */
    char cause[320];
} TrisolError;

typedef struct {
    double seconds;
    uint64_t positions;
} TrisolProgress;

/* All zeros means no time limit, the default memory limit and every core. */
typedef struct {
    double seconds;
    size_t memory_bytes;
    int threads;
    const atomic_bool *cancel; /* any thread may set it */
    /* Called about ten times a second, on the thread that started the work. */
    void (*on_progress)(const TrisolProgress *progress, void *context);
    void *context;
} TrisolLimits;

typedef enum {
    TRISOL_FINISHED,
    TRISOL_OUT_OF_TIME,
    TRISOL_OUT_OF_MEMORY,
    TRISOL_CANCELLED,
} TrisolStop;

enum { TRISOL_MAX_THREADS = 256 };

/* 1 GiB, or half the machine's memory where that is less. */
TRISOL_API size_t trisol_default_memory(void);

#endif
