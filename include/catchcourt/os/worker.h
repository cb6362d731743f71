/* A thread with a lock and a way to be woken. It takes no signals. */
#pragma once

#include <catchcourt/os/clock.h>

#include <pthread.h>
#include <stdbool.h>

struct worker {
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t woken;
    bool stopping; /* under the lock */
};

void worker_start(struct worker *worker, const char *name, void *(*run)(void *), void *context);

/* False if it has not ended in time; whatever it uses must then be left alone. */
bool worker_stop(struct worker *worker, micros patience);

void worker_lock(struct worker *worker);
void worker_unlock(struct worker *worker);

/* These two need the lock. A wait may end early. */
void worker_wake(struct worker *worker);
void worker_wait(struct worker *worker, micros until);
