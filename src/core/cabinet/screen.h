/* What a screen is, and all that it may do to the cabinet. */
#pragma once

#include "menu.h"
#include "view.h"

#include <catchcourt/cabinet/cabinet.h>

/*
 * `state` is the screen's own: state_size bytes, zeroed when the cabinet is created and kept from
 * one showing to the next. Any function may be NULL. With no `draw` and no `compose`, the
 * screen is black.
 */
struct screen {
    const char *name; /* required, for the debug log */
    size_t state_size;
    micros deaf_for;   /* pushes are ignored this long, so that a late click skips nothing */
    bool needs_pause;  /* and until the pushes have paused: a player may still be tapping Reverse */
    bool for_operator; /* it is inside the service menu, past any PIN */
    bool raw_touch;    /* see controls_set_raw */
    bool typing;       /* see controls_set_typing */
    bool for_two;      /* it has the layout for two */
    bool seated;       /* events also go to the seats, and the second keys work */
    bool own_logo;     /* it draws the logo, if it shows one */
    bool owns_keys;    /* the coin and service keys do not work here */

    micros (*deaf_longer)(const struct view *view); /* in place of deaf_for */
    void (*enter)(struct cabinet *cabinet, void *state);
    void (*advance)(struct cabinet *cabinet, void *state); /* time has passed */
    void (*gesture)(struct cabinet *cabinet, void *state, struct gesture gesture);
    void (*raw_input)(struct cabinet *cabinet, void *state, struct device_event event);
    void (*stop)(struct cabinet *cabinet, void *state); /* keep what a player would lose */
    void (*draw)(const struct view *view, const void *state, struct scene *scene);

    /* With these it is a page of the menu. If it has its own `gesture`, that calls menu_gesture. */
    void (*compose)(const struct view *view, const void *state, struct menu_page *page);
    void (*choose)(struct cabinet *cabinet, void *state, struct menu_action action);
    enum screen_name back;
};

#define DECLARE_SCREEN(NAME, name) extern const struct screen name##_screen;
SCREENS(DECLARE_SCREEN)
#undef DECLARE_SCREEN

#define UNUSED __attribute__((unused))

const struct view *cabinet_view(const struct cabinet *cabinet);
struct visit *cabinet_visit(struct cabinet *cabinet);
struct controls *cabinet_controls(struct cabinet *cabinet);
struct seats *cabinet_seats(struct cabinet *cabinet);
void *cabinet_screen_state(struct cabinet *cabinet, enum screen_name screen);

void cabinet_go(struct cabinet *cabinet, enum screen_name screen);
void cabinet_ask_for_pin(struct cabinet *cabinet, enum screen_name then);
void cabinet_request(struct cabinet *cabinet, struct request request);
void cabinet_request_edit(struct cabinet *cabinet, struct request request); /* see edits_pending */
void cabinet_sound(struct cabinet *cabinet, enum sound sound, int pitch);

uint64_t cabinet_next_seed(struct cabinet *cabinet);
void cabinet_take_payment(struct cabinet *cabinet, int people); /* for one round */
void cabinet_set_practice(struct cabinet *cabinet, bool on);

/* A round waits, and goes on after a count. */
void cabinet_hold(struct cabinet *cabinet);

/* Asks for it to be stored, and puts any row in the standings until the disk's own arrive. */
void cabinet_save_round(struct cabinet *cabinet, struct finished_round round);
