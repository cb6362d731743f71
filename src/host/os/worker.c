#include <catchcourt/os/worker.h>

#include <catchcourt/os/memory.h>

#include <signal.h>
#include <time.h>

static struct timespec to_timespec(micros moment)
{
    return (struct timespec){moment / SECONDS(1), moment % SECONDS(1) * 1000};
}

void worker_start(struct worker *worker, const char *name, void *(*run)(void *), void *context)
{
    *worker = (struct worker){.lock = PTHREAD_MUTEX_INITIALIZER, .woken = PTHREAD_COND_INITIALIZER};
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    must_have(pthread_create(&worker->thread, NULL, run, context) == 0 ? worker : NULL);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_setname_np(worker->thread, name);
}

bool worker_stop(struct worker *worker, micros patience)
{
    worker_lock(worker);
    worker->stopping = true;
    worker_wake(worker);
    worker_unlock(worker);
    struct timespec deadline = to_timespec(clock_now() + patience);
    return pthread_clockjoin_np(worker->thread, NULL, CLOCK_MONOTONIC, &deadline) == 0;
}

void worker_lock(struct worker *worker)
{
    pthread_mutex_lock(&worker->lock);
}

void worker_unlock(struct worker *worker)
{
    pthread_mutex_unlock(&worker->lock);
}

void worker_wake(struct worker *worker)
{
    pthread_cond_signal(&worker->woken);
}

void worker_wait(struct worker *worker, micros until)
{
    struct timespec deadline = to_timespec(until);
    pthread_cond_clockwait(&worker->woken, &worker->lock, CLOCK_MONOTONIC, &deadline);
}
