#include "base/monitor.h"

#include "base/numbers.h"

#include <time.h>
#include <unistd.h>

enum {
    /* Code, libraries, stacks and answers: resident, but not allocated here. */
    PROCESS_BYTES = 4 << 20,
    /* What a busy thread's stack makes resident. A sixteenth of the limit is kept for these. */
    THREAD_BYTES = 256 << 10,
};

static const double REPORT_INTERVAL = 0.1;

double monotonic_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

size_t trisol_default_memory(void) {
    const uint64_t usual = 1 << 30;
    uint64_t half = (uint64_t)sysconf(_SC_PHYS_PAGES) / 2 * (uint64_t)sysconf(_SC_PAGESIZE);
    return (size_t)(half < usual ? half : usual);
}

void monitor_start(Monitor *monitor, const TrisolLimits *limits) {
    *monitor = (Monitor){.owner = pthread_self(), .began = monotonic_seconds()};
    if (limits)
        monitor->limits = *limits;
    if (!monitor->limits.memory_bytes)
        monitor->limits.memory_bytes = trisol_default_memory();
    size_t bytes = monitor->limits.memory_bytes - monitor->limits.memory_bytes / 16;
    monitor->spare_bytes = bytes > PROCESS_BYTES ? bytes - PROCESS_BYTES : 0;
    monitor->next_report = REPORT_INTERVAL;
}

void monitor_finish(Monitor *monitor) {
    team_close(&monitor->team);
}

void monitor_halt(Monitor *monitor, TrisolStop reason) {
    int running = TRISOL_FINISHED;
    atomic_compare_exchange_strong(&monitor->stop, &running, (int)reason);
}

TrisolStop monitor_stop(const Monitor *monitor) {
    return (TrisolStop)atomic_load(&monitor->stop);
}

bool monitor_continues(Monitor *monitor, uint64_t new_positions) {
    const TrisolLimits *limits = &monitor->limits;
    TrisolProgress progress = {
        .seconds = monotonic_seconds() - monitor->began,
        .positions = atomic_fetch_add(&monitor->positions, new_positions) + new_positions,
    };
    if (limits->cancel && atomic_load(limits->cancel))
        monitor_halt(monitor, TRISOL_CANCELLED);
    if (limits->seconds > 0 && progress.seconds >= limits->seconds)
        monitor_halt(monitor, TRISOL_OUT_OF_TIME);
    if (limits->on_progress && pthread_equal(pthread_self(), monitor->owner) &&
        progress.seconds >= monitor->next_report) {
        monitor->next_report = progress.seconds + REPORT_INTERVAL;
        limits->on_progress(&progress, limits->context);
    }
    return monitor_stop(monitor) == TRISOL_FINISHED;
}

int monitor_threads(Monitor *monitor) {
    if (monitor->limits.threads <= 0)
        monitor->limits.threads = (int)sysconf(_SC_NPROCESSORS_ONLN);
    size_t affordable = 1 + monitor->limits.memory_bytes / 16 / THREAD_BYTES;
    int most = affordable < TRISOL_MAX_THREADS ? (int)affordable : TRISOL_MAX_THREADS;
    return clamp_int(monitor->limits.threads, 1, most);
}
