/* The cabinet's own rig, with what only tests need. */
#pragma once

#include "core/cabinet/cells.h"
#include "core/cabinet/tour/rig.h"
#include "core/controls/controls_state.h"
#include "hues.h"

/* The first text item with exactly these words, on one line or two; or NULL. */
const struct item *rig_find_text(struct rig *rig, const char *words);
struct point rig_place_of(struct rig *rig, const char *words); /* which must be there */

bool rig_comes_to_show(struct rig *rig, const char *words, micros limit);

/* Gives the cabinet a PIN, and opens the service menu with it from a keyboard. */
void rig_open_menu(struct rig *rig);

/* `at` is in pixels of the upright picture; the panel's own coordinates are worked out. */
void rig_touch(struct rig *rig, enum input_kind kind, int contact, struct point at);
void rig_tap(struct rig *rig, struct point at);
struct point rig_court(const struct rig *rig, float x_units, float y_units);

/* Taps above or below the dial that has this label. */
void rig_turn_dial(struct rig *rig, const char *label, bool up);
