/* The cabinet's insides, for cabinet.c, cabinet_input.c, menu.c and screen.c alone. */
#pragma once

#include "screen.h"

enum { REQUEST_LIMIT = 32 };

struct cabinet {
    struct view view;
    struct visit visit;
    struct palette palette;

    struct controls *controls;
    struct seats *seats;
    struct random seeds;
    bool visible;
    enum screen_name screen;
    void *states[SCREEN_COUNT];

    micros last_push;   /* whether or not it was heard */
    struct source held; /* a button that may be asking to assign the controls */
    micros held_since;

    int request_count, requests_taken;
    struct request requests[REQUEST_LIMIT];
};

extern const struct screen *const cabinet_screens[SCREEN_COUNT];

void cabinet_count_coins(struct cabinet *cabinet, int coins);

/* For the screen that is on, at this size. */
void cabinet_lay_out(struct cabinet *cabinet, int width, int height, int rotation);
