/* Memory for long work, within its monitor's limit. Thread-safe. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include "base/monitor.h"

/* Zeroed memory, charged to the limit. NULL when the limit or the system refuses. */
void *monitor_alloc(Monitor *monitor, size_t count, size_t size);
/* The same, but faster for memory that will all be used. */
void *monitor_alloc_dense(Monitor *monitor, size_t count, size_t size);
static inline size_t monitor_spare_bytes(const Monitor *monitor) {
    return atomic_load(&monitor->spare_bytes);
}
void monitor_free(Monitor *monitor, void *memory);

#endif
