/*
 * The fingers on the glass: which one steers, and which are not to be believed. Places are pixels.
 *
 * A stuck contact gives up the steering to a finger that stays down. When a panel makes a run of
 * touches too brief to be fingers, new ones count only once they have lasted.
 */
#pragma once

#include <catchcourt/controls/controls.h>
#include <catchcourt/util/box.h>
#include <catchcourt/util/micros.h>

struct finger {
    bool down;
    bool believed;
    bool parked;    /* may not steer until it really moves */
    bool on_button; /* landed on the Reverse button, and never steers */
    int device, contact;
    struct point at, anchor; /* anchor: where it last really moved to */
    micros landed, last_moved;
};

struct fingers {
    struct finger all[FINGER_LIMIT];
    struct finger *steering;
    int blips;
    micros last_blip;
};

/* Takes the place of the longest-still finger if there is no room. */
struct finger *fingers_land(struct fingers *fingers, int device, int contact, struct point at,
                            micros now);
struct finger *fingers_find(struct fingers *fingers, int device, int contact);

/* True if it has now gone farther than `slack` from its anchor. */
bool finger_move(struct finger *finger, struct point to, float slack, micros now);

void fingers_lift(struct fingers *fingers, struct finger *finger, micros now);
void fingers_park_all(struct fingers *fingers);

/* Returns a finger that has just come to be believed, or NULL. */
struct finger *fingers_believe(struct fingers *fingers, micros now);

/* Keeps the steering finger, or gives the steering to the oldest one in the zone. */
void fingers_choose_steering(struct fingers *fingers, struct box zone, micros now);
