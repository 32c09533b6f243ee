#include "base/parallel.h"

#include "base/numbers.h"

#include <signal.h>
#include <trisol/common.h>

/* Stated because defaults run from 128 KiB to 8 MiB. */
enum { STACK_BYTES = 1 << 20 };

bool thread_start(pthread_t *thread, void *(*run)(void *), void *argument) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = pthread_create(thread, &attributes, run, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

typedef struct {
    ParallelTask *run;
    void *context;
    int tasks;
    atomic_int next_task;
    atomic_int next_worker;
} Batch;

static void work(Batch *batch, int worker) {
    for (int task; (task = atomic_fetch_add(&batch->next_task, 1)) < batch->tasks;)
        batch->run(batch->context, task, worker);
}

static void *help(void *argument) {
    Batch *batch = argument;
    work(batch, atomic_fetch_add(&batch->next_worker, 1));
    return NULL;
}

void parallel_run(int workers, int tasks, ParallelTask *run, void *context) {
    Batch batch = {.run = run, .context = context, .tasks = tasks, .next_worker = 1};
    pthread_t helpers[TRISOL_MAX_THREADS];
    int wanted = min_int(min_int(workers, tasks), TRISOL_MAX_THREADS) - 1;
    int started = 0;
    while (started < wanted && thread_start(&helpers[started], help, &batch))
        started++;
    work(&batch, 0);
    for (int i = 0; i < started; i++)
        pthread_join(helpers[i], NULL);
}
