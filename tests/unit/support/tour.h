/* Walks a cabinet through every screen, for the layout test and the contact sheet. */
#pragma once

#include "rig.h"

struct screen_size {
    int width, height;
};

enum { TOUR_SIZES = 7 };
extern const struct screen_size tour_sizes[TOUR_SIZES];

/* With `longest`, names and scores are the longest that the score file allows. */
void tour(struct screen_size size, enum device_kind device, bool longest,
          void (*stop)(struct rig *rig, const char *name));
