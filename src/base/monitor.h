/* Holds one piece of long work to its limits: time, cancellation and memory. Thread-safe. */
#ifndef BASE_MONITOR_H
#define BASE_MONITOR_H

#include "base/parallel.h"

#include <trisol/common.h>

typedef struct {
    TrisolLimits limits;
    Team team; /* for the owner alone */
    pthread_t owner;
    double began, next_report;
    atomic_size_t spare_bytes;
    atomic_int stop;
    _Atomic uint64_t positions;
} Monitor;

double monotonic_seconds(void);

void monitor_start(Monitor *monitor, const TrisolLimits *limits);
void monitor_finish(Monitor *monitor);
/* Adds to the work done and reports progress when due. False once the work must stop. */
bool monitor_continues(Monitor *monitor, uint64_t new_positions);
/* The first reason given stands. */
void monitor_halt(Monitor *monitor, TrisolStop reason);
TrisolStop monitor_stop(const Monitor *monitor);
/* For the owner, once the work has proved large enough to share. */
int monitor_threads(Monitor *monitor);

#endif
