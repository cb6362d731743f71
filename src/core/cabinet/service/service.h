/* What the service menu's screens share. */
#pragma once

#include "../cells.h"
#include "../screen.h"

#include <catchcourt/util/decimal.h>

/* For a struct screen that is inside the menu. */
#define SERVICE_PAGE(parent)                                                                       \
    .for_operator = true, .deaf_for = FLASH_GAP, .advance = service_time_out, .back = (parent)

void service_time_out(struct cabinet *cabinet, void *state);

/* Asks for the edit, and waits for its outcome: attract if it works, and the cause if not. */
void service_edit(struct cabinet *cabinet, struct request request);

/* The clock starts and ends a contest, so whoever can set it can change the result. */
bool service_clock_is_locked(const struct view *view);

void service_set_number(struct cabinet *cabinet, const char *section, const char *key, int value);

/* Adds an entry that opens that screen. */
void service_add_link(const struct view *view, struct menu_page *page, enum phrase label,
                      enum screen_name screen);

/* Such as "7 s", counting up to the next whole one. */
struct wording service_seconds(micros left);

const char *service_control_name(const struct view *view, enum control_key control);

/* new_name.c: opens the keyboard for that row. */
void service_rename(struct cabinet *cabinet, const struct standing *row);
