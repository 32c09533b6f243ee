#include "base/parallel.h"

#include "base/numbers.h"

#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <trisol/common.h>

/* Stated because defaults run from 128 KiB to 8 MiB. ThreadSanitizer takes half of this, and 2 MiB
 * could become resident all at once, as a huge page. */
enum { STACK_BYTES = 7 << 18 };
/* Each is a system call, so this is a few tenths of a millisecond. */
enum { SPINS = 1000 };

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
    int tasks, workers;
    atomic_int next_task;
    int joined; /* workers that have come to it */
} Batch;

typedef struct Crew {
    pthread_t helpers[TRISOL_MAX_THREADS];
    int size;
    pthread_mutex_t lock; /* guards the rest; the atomics may also be watched without it */
    pthread_cond_t posted, parked;
    Batch *batch;
    atomic_uint batch_number;
    atomic_uint busy; /* helpers that are starting up, or at work on the batch */
    bool closing;
} Crew;

static void work(Batch *batch, int worker) {
    for (int task; (task = atomic_fetch_add(&batch->next_task, 1)) < batch->tasks;)
        batch->run(batch->context, task, worker);
}

/* Waits for `value` to change. The wait is usually shorter than a sleep and a wake would take. */
static void await_change(Crew *crew, const atomic_uint *value, pthread_cond_t *change) {
    unsigned was = *value;
    pthread_mutex_unlock(&crew->lock);
    for (int spin = 0; spin < SPINS && *value == was; spin++)
        sched_yield();
    pthread_mutex_lock(&crew->lock);
    while (*value == was)
        pthread_cond_wait(change, &crew->lock);
}

static void *help(void *argument) {
    Crew *crew = argument;
    pthread_mutex_lock(&crew->lock);
    unsigned seen = crew->batch_number;
    crew->busy--;
    pthread_cond_signal(&crew->parked);
    /* This first wait is a real sleep: waking is what moves a thread to an idle core. */
    while (crew->batch_number == seen)
        pthread_cond_wait(&crew->posted, &crew->lock);
    while (!crew->closing) {
        Batch *batch = crew->batch;
        seen = crew->batch_number;
        if (batch && batch->joined < batch->workers) {
            int worker = batch->joined++;
            crew->busy++;
            pthread_mutex_unlock(&crew->lock);
            work(batch, worker);
            pthread_mutex_lock(&crew->lock);
            crew->busy--;
            pthread_cond_signal(&crew->parked);
        }
        if (crew->batch_number == seen)
            await_change(crew, &crew->batch_number, &crew->posted);
    }
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

static void run_with_crew(Crew *crew, Batch *batch) {
    pthread_mutex_lock(&crew->lock);
    for (; crew->size < batch->workers - 1 && thread_start(&crew->helpers[crew->size], help, crew);
         crew->size++)
        crew->busy++;
    while (crew->busy > 0)
        pthread_cond_wait(&crew->parked, &crew->lock);
    crew->batch = batch;
    crew->batch_number++;
    pthread_cond_broadcast(&crew->posted);
    pthread_mutex_unlock(&crew->lock);
    work(batch, 0);
    pthread_mutex_lock(&crew->lock);
    crew->batch = NULL;
    while (crew->busy > 0)
        await_change(crew, &crew->busy, &crew->parked);
    pthread_mutex_unlock(&crew->lock);
}

void team_run(Team *team, int workers, int tasks, ParallelTask *run, void *context) {
    Batch batch = {.run = run, .context = context, .tasks = tasks, .joined = 1};
    batch.workers = min_int(min_int(workers, tasks), TRISOL_MAX_THREADS);
    if (batch.workers > 1 && !team->crew && (team->crew = malloc(sizeof *team->crew)))
        *team->crew = (Crew){.lock = PTHREAD_MUTEX_INITIALIZER,
                             .posted = PTHREAD_COND_INITIALIZER,
                             .parked = PTHREAD_COND_INITIALIZER};
    if (batch.workers > 1 && team->crew)
        run_with_crew(team->crew, &batch);
    else
        work(&batch, 0);
}

void team_close(Team *team) {
    Crew *crew = team->crew;
    if (!crew)
        return;
    pthread_mutex_lock(&crew->lock);
    crew->closing = true;
    crew->batch_number++;
    pthread_cond_broadcast(&crew->posted);
    pthread_mutex_unlock(&crew->lock);
    for (int i = 0; i < crew->size; i++)
        pthread_join(crew->helpers[i], NULL);
    pthread_cond_destroy(&crew->posted);
    pthread_cond_destroy(&crew->parked);
    pthread_mutex_destroy(&crew->lock);
    free(crew);
    team->crew = NULL;
}
