/*
 * Tells a hand from a badge or barcode reader, which poses as a keyboard. A reader makes a run of
 * strokes too brief for a finger, on several keys. A coin acceptor's are as brief, but on one key.
 *
 * A coin, start or service key waits until it is known which it is: 50 ms, or to the end of a run.
 * Any other key waits only if it comes during a run, and a direction never does.
 */
#pragma once

#include <catchcourt/model/device_event.h>
#include <catchcourt/util/micros.h>

#define NOT_DUE INT64_MAX

enum { TYPING_CODES = 256, TYPING_WAITING = 64 };

struct typing {
    /* The caller sets these. */
    void (*deliver)(void *context, struct device_event event);
    void *context;

    struct typed_key {
        micros pressed;
        bool is_fresh; /* down, and not yet for as long as a finger holds it */
        int strokes;   /* in this run */
    } keys[TYPING_CODES];
    micros run_ends;    /* 0 if there is no run */
    micros reader_ends; /* until then, all is a reader's */
    int waiting_count;
    struct device_event waiting[TYPING_WAITING];
};

/* Delivers the key's event now, later or never. */
void typing_take(struct typing *typing, struct device_event event, micros now);

/* Delivers what has waited long enough. Returns when to call it again, or NOT_DUE. */
micros typing_poll(struct typing *typing, micros now);

/* For a device that has gone: nothing more will come. */
void typing_finish(struct typing *typing);
