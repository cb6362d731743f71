/* What every screen may read. cabinet.c writes the view, and a player's screens the visit. */
#pragma once

#include "play.h"
#include "slow_motion.h"

#include <catchcourt/cabinet/cabinet.h>
#include <catchcourt/controls/seats.h>
#include <catchcourt/model/frame_figures.h>
#include <catchcourt/model/machine.h>
#include <catchcourt/model/qr_code.h>
#include <catchcourt/model/sound_outputs.h>
#include <catchcourt/model/standings.h>
#include <catchcourt/model/ticket.h>
#include <catchcourt/model/wall_clock.h>

/* What a visit has seen so far. Attract forgets it. */
struct memory {
    bool played[MODE_COUNT];
    int last_scores[MODE_COUNT];
    bool has_reversed;
    bool slides; /* as a finger did in the last round */
    int duels_won[SEAT_COUNT];
    char name[NAME_BYTES]; /* that was last given; or empty */
};

enum { NO_SCORE = -1 };

/* One player's goes, or two players', from attract to attract. */
struct visit {
    struct memory memory;
    enum game_mode mode;
    struct play play;
    struct recent_past recent_past;
    int previous_score;              /* in this mode; or NO_SCORE */
    struct placing placing;          /* in the current table, however far down */
    struct table tables[SPAN_COUNT]; /* a copy, so the own row stays put whatever the disk does */
    struct table tables_before[SPAN_COUNT]; /* without this round */
    int places[SPAN_COUNT];                 /* of the player's row in each, or NO_PLACE */
    bool record;
    bool could_win;                /* this round is in a top ten that has a prize */
    struct contest_notice contest; /* that the round counts in, if any */
    int64_t began;                 /* by the wall clock */
    struct ticket ticket;
    struct qr_code round_code, entry_code;
};

/* Where the operator is on a page of the menu. */
struct menu_state {
    int focus;
    bool armed;     /* the entry in focus is waiting for a second push */
    uint64_t asked; /* a hash of what that entry was at the first */
    micros armed_at;
};

struct view {
    struct cabinet_options options;
    struct layout layout;
    struct artwork artwork;
    struct qr_code board_code;
    struct standings standings;
    struct frame_figures figures;
    struct sound_outputs sound_outputs;
    struct machine machine;
    bool lacks_controls;
    const struct controls *controls;
    const struct seats *seats;
    struct device_event latest_event;
    const struct visit *visit;

    micros now;          /* the cabinet's own clock, which skips stalls */
    micros outside_time; /* the caller's, at the last advance */
    micros screen_start;
    micros resume_at; /* after a stall, a round is held until then */

    struct wall_clock wall_clock;
    enum screen_name after_pin;
    struct menu_state menu;
    struct phones phones;
    bool practice; /* rounds are free, and leave no trace */
    micros practice_since;

    int edits_pending;      /* the operator's, that the disk has not answered for */
    char edit_failure[512]; /* of the last; or empty */

    int coins;           /* paid, and not yet played */
    int rounds_unstored; /* that the disk has not answered for */
    bool awaits_pause;   /* see needs_pause in struct screen */
};

static inline micros view_screen_age(const struct view *view)
{
    return view->now - view->screen_start;
}

/* On this screen. */
static inline micros view_idle_time(const struct view *view)
{
    micros active = controls_last_activity(view->controls);
    return view->now - (active > view->screen_start ? active : view->screen_start);
}

static inline bool view_idle_too_long(const struct view *view)
{
    return view_idle_time(view) >= SECONDS(view->options.idle_timeout);
}

/* The next that is on offer, going round. */
static inline enum game_mode view_mode_after(const struct view *view, enum game_mode mode)
{
    do
        mode = (mode + 1) % MODE_COUNT;
    while (!view->options.modes[mode]);
    return mode;
}

/* For one more round. */
static inline bool view_is_paid_for(const struct view *view, int people)
{
    return view->practice || view->coins >= people * view->options.coins_per_play;
}

static inline bool view_is_paid(const struct view *view)
{
    return view_is_paid_for(view, 1);
}

static inline enum device_kind view_device(const struct view *view)
{
    return controls_device(view->controls);
}

static inline bool view_is_open(const struct view *view)
{
    return opening_hours_include(&view->options.hours, view->wall_clock);
}

/* Only just after a start, when whoever has switched the cabinet on is still beside it. */
static inline bool view_may_set_pin(const struct view *view)
{
    return !view->options.pin[0] && view->now < SECONDS(120);
}

static inline int view_modes_offered(const struct view *view)
{
    int count = 0;
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
        count += view->options.modes[mode];
    return count;
}
