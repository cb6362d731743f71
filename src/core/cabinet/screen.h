/* The cabinet's insides, shared by its screens. Each screen_*.c file is one state. */
#pragma once

#include "grid.h"

#include <catchcourt/cabinet/cabinet.h>
#include <catchcourt/controls/controls.h>
#include <catchcourt/look/draw.h>
#include <catchcourt/rules/demo_player.h>
#include <catchcourt/rules/replay.h>

enum { REQUEST_LIMIT = 32, INITIALS = 3, CALIBRATION_POINTS = 3 };

enum page_kind { PAGE_TITLE, PAGE_HOW_TO, PAGE_DEMO, PAGE_RECORD, PAGE_CURRENT, PAGE_ALL_TIME };

struct attract {
    enum page_kind page;
    enum game_mode mode;
    micros page_start;
    micros held_since;
    bool holding; /* a push may yet turn out to be the long hold that asks for the PIN */
    struct demo_player demo;
    struct replay_reader replay;
};

struct modes {
    enum game_mode lit;
    micros lit_since;
};

/* One player's turn. Its tables are a copy, so the player's row stays put whatever the disk does.
 */
struct visit {
    enum game_mode mode;
    struct table tables[SPAN_COUNT];
    int places[SPAN_COUNT];
    bool record;
};

struct initials {
    char letters[INITIALS + 1];
    int focus; /* a key of the grid */
    bool refused;
};

struct service {
    int focus;
    bool armed; /* the choice in focus is waiting for a second push */
    micros armed_at;
    int table; /* which is on show for removing from */
    uint64_t row;

    char typed[PIN_DIGITS + 1];
    int wrong_tries;
    micros locked_until;

    struct device_event last_push;
    int pushes;

    struct point touches[CALIBRATION_POINTS];
    int touch_count;
    micros mark_shown;
    bool missed;
};

struct cabinet {
    struct cabinet_options options;
    struct layout layout;
    struct controls controls;
    struct standings standings;
    struct random seeds;

    bool visible;
    micros outside_time; /* the caller's time at the last advance */
    micros now;          /* the cabinet's own, which skips stalls */
    enum screen_name screen;
    micros screen_start;

    /* The game on the court, whoever plays it. */
    struct game game;
    struct effects effects;
    micros last_tick;
    micros resume_at; /* a round is held until then */

    struct attract attract;
    struct modes modes;
    struct visit visit;
    struct initials initials;
    struct service service;
    struct frame_figures figures;
    int rounds_unstored;
    int coins; /* paid, and not yet played */

    int request_count, requests_taken;
    struct request requests[REQUEST_LIMIT];
    struct replay_recorder recorder; /* in attract, holds the replay on show */
};

/* Any may be NULL. */
struct screen {
    const char *name;
    micros deaf_for; /* gestures are ignored this long, so that a late click skips nothing */
    void (*enter)(struct cabinet *cabinet);
    void (*advance)(struct cabinet *cabinet);
    void (*gesture)(struct cabinet *cabinet, struct gesture gesture);
    void (*stop)(struct cabinet *cabinet);
    void (*draw)(const struct cabinet *cabinet, struct scene *scene);
};

extern const struct screen screen_attract, screen_modes, screen_round, screen_game_over,
    screen_initials, screen_table, screen_blank, screen_pin, screen_service, screen_input_test,
    screen_calibrate, screen_counts, screen_remove;

/* cabinet.c */

void cabinet_go(struct cabinet *cabinet, enum screen_name screen);
void cabinet_request(struct cabinet *cabinet, struct request request);
void cabinet_sound(struct cabinet *cabinet, enum sound sound, int pitch);
micros cabinet_screen_age(const struct cabinet *cabinet);
micros cabinet_idle_time(const struct cabinet *cabinet); /* on this screen */
bool cabinet_idle_too_long(const struct cabinet *cabinet);
bool cabinet_is_paid(const struct cabinet *cabinet); /* for one more round */
bool gesture_is_push(struct gesture gesture);        /* a click, a touch or a button */

/* screen_modes.c: to the mode choice, or past it when there is only one. */
void cabinet_begin_visit(struct cabinet *cabinet);

/* play.c: runs the game on the court against the cabinet's clock. */

void play_begin(struct cabinet *cabinet, enum game_mode mode, uint64_t seed);
bool play_tick_is_due(const struct cabinet *cabinet);
void play_tick(struct cabinet *cabinet, struct game_input input);
float play_tick_share(const struct cabinet *cabinet); /* of the next tick that has gone by */

/* cells.c: what more than one screen shows beside the court. */

const char *phrase(const struct cabinet *cabinet, enum phrase which);
const char *mode_phrase(const struct cabinet *cabinet, enum game_mode mode);
const char *span_phrase(const struct cabinet *cabinet, enum span span);
void cell_worth(const struct cabinet *cabinet, struct scene *scene, enum cell_name cell);
void cell_rival(const struct cabinet *cabinet, struct scene *scene, enum cell_name cell);
void cell_place(const struct cabinet *cabinet, struct scene *scene, enum cell_name cell);
void cell_best(const struct cabinet *cabinet, struct scene *scene, enum cell_name cell,
               enum game_mode mode, enum span span);
void cell_heading(const struct cabinet *cabinet, struct scene *scene, enum cell_name cell,
                  const char *caption, const char *heading);
void cell_invitation(const struct cabinet *cabinet, struct scene *scene, const char *label);
