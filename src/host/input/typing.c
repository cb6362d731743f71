#include "typing.h"

#include <catchcourt/util/numbers.h>

/* A finger holds a key for longer, and takes longer to reach the next. */
#define BRIEF MS(50)

/* A reader may falter in the middle of a number. */
#define FALTER MS(250)

enum { LEAST_STROKES = 4, LEAST_KEYS = 2, EVERY_KEY = 0 };

static void let_through(struct typing *typing, unsigned code)
{
    int kept = 0;
    for (int i = 0; i < typing->waiting_count; i++) {
        if (code == EVERY_KEY || typing->waiting[i].source.code == code)
            typing->deliver(typing->context, typing->waiting[i]);
        else
            typing->waiting[kept++] = typing->waiting[i];
    }
    typing->waiting_count = kept;
}

static void end_run(struct typing *typing, micros now)
{
    int strokes = 0, keys = 0;
    for (struct typed_key *key = typing->keys; key < typing->keys + TYPING_CODES; key++) {
        strokes += key->strokes;
        keys += key->strokes > 0 && !key->is_fresh;
        *key = (struct typed_key){0};
    }
    typing->run_ends = 0;
    /* In a run that is cut short, one of the keys may be a finger's, in the middle of a bounce. */
    if (strokes >= LEAST_STROKES &&
        keys >= LEAST_KEYS + (typing->waiting_count == TYPING_WAITING)) {
        typing->waiting_count = 0;
        typing->reader_ends = now + FALTER;
    }
    let_through(typing, EVERY_KEY);
}

micros typing_poll(struct typing *typing, micros now)
{
    micros next = NOT_DUE;
    for (unsigned code = 1; code < TYPING_CODES; code++) {
        struct typed_key *key = &typing->keys[code];
        if (key->is_fresh && now < key->pressed + BRIEF) {
            next = MIN(next, key->pressed + BRIEF);
        } else if (key->is_fresh) {
            *key = (struct typed_key){0}; /* a finger is on it, so its strokes were bounces */
            let_through(typing, code);
        }
    }
    if (next != NOT_DUE || !typing->run_ends)
        return next;
    if (now < typing->run_ends)
        return typing->run_ends;
    end_run(typing, typing->run_ends);
    return NOT_DUE;
}

static void note_stroke(struct typing *typing, struct device_event event, micros now)
{
    struct typed_key *key = &typing->keys[event.source.code];
    if (event.down) {
        /* A switch that bounces as it opens begins no run. */
        key->is_fresh = !event.bounced || key->strokes > 0;
        key->pressed = now;
    } else if (key->is_fresh) {
        key->is_fresh = false;
        key->strokes++;
        typing->run_ends = now + BRIEF;
    }
}

static bool must_wait(const struct typing *typing, struct device_event event)
{
    for (int i = 0; i < typing->waiting_count; i++) {
        if (typing->waiting[i].source.code == event.source.code)
            return true;
    }
    return event.down && !event.bounced && (typing->run_ends || control_is_command(event.key));
}

void typing_take(struct typing *typing, struct device_event event, micros now)
{
    if (event.source.code >= TYPING_CODES || (int)event.key < DIRECTION_COUNT) {
        typing->deliver(typing->context, event);
        return;
    }
    typing_poll(typing, now);
    if (typing->waiting_count == TYPING_WAITING)
        end_run(typing, now);

    struct typed_key *key = &typing->keys[event.source.code];
    if (now >= typing->reader_ends) {
        note_stroke(typing, event, now);
        if (must_wait(typing, event))
            typing->waiting[typing->waiting_count++] = event;
        else
            typing->deliver(typing->context, event);
    } else if (event.down) {
        key->pressed = now;
    } else {
        if (now - key->pressed < BRIEF)
            typing->reader_ends = now + FALTER;
        typing->deliver(typing->context, event); /* its press may have got through */
    }
}

void typing_finish(struct typing *typing)
{
    end_run(typing, typing->run_ends);
}
