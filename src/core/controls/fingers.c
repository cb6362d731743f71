#include "fingers.h"

#include <catchcourt/util/box.h>

#include <stddef.h>

/* A quick real tap lasts 50 ms or more; electrical noise lasts a report or two. */
#define BLIP MS(40)
#define BLIPS_FORGOTTEN_AFTER SECONDS(5)
#define STILL_TOO_LONG SECONDS(2)
#define LONGER_THAN_A_TAP MS(350)

enum { BLIPS_TOLERATED = 10 };

#define EACH_FINGER(finger, fingers)                                                               \
    for (struct finger * (finger) = (fingers)->all; (finger) < (fingers)->all + FINGER_LIMIT;      \
         (finger)++)

struct finger *fingers_find(struct fingers *fingers, int device, int contact)
{
    EACH_FINGER(finger, fingers)
    {
        if (finger->down && finger->device == device && finger->contact == contact)
            return finger;
    }
    return NULL;
}

static struct finger *make_room(struct fingers *fingers)
{
    struct finger *stillest = fingers->all;
    EACH_FINGER(finger, fingers)
    {
        if (!finger->down)
            return finger;
        if (finger->last_moved < stillest->last_moved)
            stillest = finger;
    }
    return stillest;
}

struct finger *fingers_land(struct fingers *fingers, int device, int contact, struct point at,
                            micros now)
{
    struct finger *finger = fingers_find(fingers, device, contact);
    if (!finger)
        finger = make_room(fingers);
    if (fingers->steering == finger)
        fingers->steering = NULL;
    if (now - fingers->last_blip > BLIPS_FORGOTTEN_AFTER)
        fingers->blips = 0;
    *finger = (struct finger){
        .down = true,
        .believed = fingers->blips < BLIPS_TOLERATED,
        .device = device,
        .contact = contact,
        .at = at,
        .anchor = at,
        .landed = now,
        .last_moved = now,
    };
    return finger;
}

bool finger_move(struct finger *finger, struct point to, float slack, micros now)
{
    finger->at = to;
    if (hypotf(to.x - finger->anchor.x, to.y - finger->anchor.y) <= slack)
        return false;
    finger->anchor = to;
    finger->last_moved = now;
    finger->parked = false;
    return true;
}

void fingers_lift(struct fingers *fingers, struct finger *finger, micros now)
{
    if (now - finger->landed < BLIP) {
        fingers->blips += fingers->blips < BLIPS_TOLERATED;
        fingers->last_blip = now;
    } else if (fingers->blips < BLIPS_TOLERATED) {
        fingers->blips = 0;
    }
    finger->down = false;
    if (fingers->steering != finger)
        return;
    /* A finger that is only resting after a reversal must not pull the circle away. */
    fingers_park_all(fingers);
}

void fingers_park_all(struct fingers *fingers)
{
    fingers->steering = NULL;
    EACH_FINGER(finger, fingers)
    finger->parked = true;
}

struct finger *fingers_believe(struct fingers *fingers, micros now)
{
    EACH_FINGER(finger, fingers)
    {
        if (finger->down && !finger->believed && now - finger->landed >= BLIP) {
            finger->believed = true;
            return finger;
        }
    }
    return NULL;
}

void fingers_choose_steering(struct fingers *fingers, struct box zone, micros now)
{
    struct finger *current = fingers->steering, *oldest = NULL;
    if (current && now - current->last_moved < STILL_TOO_LONG)
        return;
    EACH_FINGER(finger, fingers)
    {
        bool able = finger->down && finger->believed && !finger->parked && !finger->on_button &&
                    box_contains(zone, finger->at);
        bool displaces = !current || (now - finger->landed >= LONGER_THAN_A_TAP &&
                                      now - finger->last_moved < STILL_TOO_LONG);
        if (able && displaces && (!oldest || finger->landed < oldest->landed))
            oldest = finger;
    }
    if (!oldest)
        return;
    if (current)
        current->parked = true;
    fingers->steering = oldest;
}
