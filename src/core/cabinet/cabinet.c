#include <catchcourt/cabinet/cabinet.h>

#include "screen.h"

#include <catchcourt/look/arrange.h>
#include <catchcourt/look/draw.h>
#include <catchcourt/util/numbers.h>

#include <stdio.h>
#include <stdlib.h>

/* A longer gap between two advances is a stall. A round then waits a moment, or counts down. */
#define STALL MS(250)
#define LONG_STALL SECONDS(1)
#define SHORT_HOLD MS(300)
#define COUNTED_HOLD MS(1800)

enum { REQUEST_LIMIT = 32, COIN_PITCH = 7 };

struct cabinet {
    struct view view;
    struct visit visit;
    struct controls *controls;
    struct random seeds;
    bool visible;
    enum screen_name screen;
    void *states[SCREEN_COUNT];

    int request_count, requests_taken;
    struct request requests[REQUEST_LIMIT];
};

#define SCREEN_ENTRY(NAME, name) [SCREEN_##NAME] = &name##_screen,
static const struct screen *const screens[SCREEN_COUNT] = {SCREENS(SCREEN_ENTRY)};

struct cabinet *cabinet_create(const struct cabinet_options *options, uint64_t seed)
{
    struct cabinet *cabinet = calloc(1, sizeof *cabinet);
    if (!cabinet)
        return NULL;
    struct view *view = &cabinet->view;
    view->options = *options;
    view->layout = layout_for(640, 480, 0);
    view->visit = &cabinet->visit;
    view->controls = cabinet->controls = controls_create(&view->options, &view->layout);
    cabinet->seeds = (struct random){seed};

    bool whole = cabinet->controls;
    for (int i = 0; i < SCREEN_COUNT; i++) {
        cabinet->states[i] = calloc(1, MAX(screens[i]->state_size, 1));
        whole &= cabinet->states[i] != NULL;
    }
    if (!whole) {
        cabinet_destroy(cabinet);
        return NULL;
    }
    cabinet_go(cabinet, SCREEN_ATTRACT);
    return cabinet;
}

void cabinet_destroy(struct cabinet *cabinet)
{
    if (!cabinet)
        return;
    for (int i = 0; i < SCREEN_COUNT; i++)
        free(cabinet->states[i]);
    controls_destroy(cabinet->controls);
    free(cabinet);
}

void cabinet_show(struct cabinet *cabinet, int width, int height, int rotation)
{
    cabinet->view.layout = layout_for(width, height, rotation);
    cabinet->visible = true;
}

void cabinet_hide(struct cabinet *cabinet)
{
    cabinet->visible = false;
    cabinet->view.resume_at = cabinet->view.now + COUNTED_HOLD;
}

void cabinet_set_standings(struct cabinet *cabinet, const struct standings *standings)
{
    cabinet->view.standings = *standings;
}

void cabinet_round_stored(struct cabinet *cabinet)
{
    cabinet->view.rounds_unstored--;
}

void cabinet_set_ticket(struct cabinet *cabinet, struct ticket ticket)
{
    cabinet->visit.ticket = ticket;
}

void cabinet_edit_done(struct cabinet *cabinet, const char *failure)
{
    cabinet->view.edits_pending--;
    snprintf(cabinet->view.edit_failure, sizeof cabinet->view.edit_failure, "%s", failure);
    if (*failure && cabinet->screen == SCREEN_REMOVE)
        cabinet_go(cabinet, SCREEN_OUTCOME);
}

void cabinet_set_wall_clock(struct cabinet *cabinet, struct wall_clock clock)
{
    cabinet->view.wall_clock = clock;
}

void cabinet_set_options(struct cabinet *cabinet, const struct cabinet_options *options)
{
    cabinet->view.options = *options;
    if (cabinet->screen == SCREEN_ATTRACT || cabinet->screen == SCREEN_BLANK)
        cabinet_go(cabinet, SCREEN_ATTRACT); /* its mode may be off now */
}

void cabinet_set_figures(struct cabinet *cabinet, struct frame_figures figures)
{
    cabinet->view.figures = figures;
}

void cabinet_restore_coins(struct cabinet *cabinet, int coins)
{
    cabinet->view.coins += coins;
}

void cabinet_calibrate(struct cabinet *cabinet)
{
    cabinet_stop(cabinet);
    cabinet_go(cabinet, SCREEN_CALIBRATE);
}

bool cabinet_is_listening(const struct cabinet *cabinet)
{
    return cabinet->visible &&
           view_screen_age(&cabinet->view) >= screens[cabinet->screen]->deaf_for;
}

static void deliver(struct cabinet *cabinet, struct gesture gesture)
{
    const struct screen *screen = screens[cabinet->screen];
    bool heard = gesture.kind == GESTURE_POINT ? cabinet->visible : cabinet_is_listening(cabinet);
    if (heard && gesture.kind != GESTURE_NONE && screen->gesture)
        screen->gesture(cabinet, cabinet->states[cabinet->screen], gesture);
}

void cabinet_advance(struct cabinet *cabinet, micros now)
{
    struct view *view = &cabinet->view;
    micros gap = MAX(now - view->outside_time, 0);
    view->outside_time += gap;
    if (!cabinet->visible)
        return;
    if (gap > STALL) {
        micros hold = gap > LONG_STALL ? COUNTED_HOLD : SHORT_HOLD;
        view->resume_at = MAX(view->resume_at, view->now + hold);
    } else {
        view->now += gap;
    }
    deliver(cabinet, controls_poll(cabinet->controls, view->now));
    if (screens[cabinet->screen]->advance)
        screens[cabinet->screen]->advance(cabinet, cabinet->states[cabinet->screen]);
}

static void count_coins(struct cabinet *cabinet, int coins)
{
    cabinet->view.coins += coins;
    cabinet_request(cabinet, (struct request){.kind = REQUEST_COINS, .coins = coins});
}

/* The coin and service keys work on every screen, and a coin counts even while there is none. */
static void take_push(struct cabinet *cabinet, struct device_event event)
{
    enum control_key key = event.kind == INPUT_KEY ? event.key : CONTROL_NONE;
    if (screens[cabinet->screen]->raw_push)
        screens[cabinet->screen]->raw_push(cabinet->states[cabinet->screen], event);
    if (key == CONTROL_COIN && cabinet->view.options.coins_per_play > 0) {
        count_coins(cabinet, 1);
        cabinet_sound(cabinet, SOUND_SELECT, COIN_PITCH);
        if (cabinet->screen == SCREEN_BLANK)
            cabinet_go(cabinet, SCREEN_ATTRACT);
    } else if (key == CONTROL_SERVICE && view_screen_age(&cabinet->view) >= FLASH_GAP) {
        bool leaving = cabinet->screen == SCREEN_SERVICE;
        cabinet_stop(cabinet);
        cabinet_go(cabinet, leaving ? SCREEN_ATTRACT : SCREEN_SERVICE);
    }
}

void cabinet_input(struct cabinet *cabinet, struct device_event event, micros now)
{
    cabinet_advance(cabinet, now);
    deliver(cabinet, controls_input(cabinet->controls, event, cabinet->view.now));
    if (event.kind == INPUT_CLICK || event.kind == INPUT_TOUCH_DOWN ||
        (event.kind == INPUT_KEY && event.down))
        take_push(cabinet, event);
}

void cabinet_stop(struct cabinet *cabinet)
{
    if (screens[cabinet->screen]->stop)
        screens[cabinet->screen]->stop(cabinet, cabinet->states[cabinet->screen]);
}

bool cabinet_next_request(struct cabinet *cabinet, struct request *request)
{
    if (cabinet->requests_taken == cabinet->request_count) {
        cabinet->requests_taken = cabinet->request_count = 0;
        return false;
    }
    *request = cabinet->requests[cabinet->requests_taken++];
    return true;
}

static void draw_screen(const struct cabinet *cabinet, enum screen_name name, struct scene *scene)
{
    const struct layout *layout = &cabinet->view.layout;
    scene_begin(scene, layout->width, layout->height, screens[name]->draw ? INK : BLACK);
    if (screens[name]->draw) {
        scene_box(scene, layout->court, 0, YELLOW);
        screens[name]->draw(&cabinet->view, cabinet->states[name], scene);
    }
}

void cabinet_draw(const struct cabinet *cabinet, struct scene *scene)
{
    draw_screen(cabinet, cabinet->screen, scene);
}

void cabinet_draw_game(struct cabinet *cabinet, const struct game *game, struct scene *scene)
{
    cabinet->visit.play.game = *game;
    cabinet->visit.mode = game->mode;
    draw_screen(cabinet, SCREEN_ROUND, scene);
}

enum screen_name cabinet_screen(const struct cabinet *cabinet)
{
    return cabinet->screen;
}

const char *screen_name_text(enum screen_name screen)
{
    return screens[screen]->name;
}

/* The rest is for the screens. */

const struct view *cabinet_view(const struct cabinet *cabinet)
{
    return &cabinet->view;
}

struct visit *cabinet_visit(struct cabinet *cabinet)
{
    return &cabinet->visit;
}

struct controls *cabinet_controls(struct cabinet *cabinet)
{
    return cabinet->controls;
}

void *cabinet_screen_state(struct cabinet *cabinet, enum screen_name screen)
{
    return cabinet->states[screen];
}

void cabinet_go(struct cabinet *cabinet, enum screen_name screen)
{
    cabinet->screen = screen;
    cabinet->view.screen_start = cabinet->view.resume_at = cabinet->view.now;
    controls_set_raw(cabinet->controls, screens[screen]->raw_touch);
    if (screens[screen]->enter)
        screens[screen]->enter(cabinet, cabinet->states[screen]);
}

void cabinet_request(struct cabinet *cabinet, struct request request)
{
    /* Sounds leave room, so that a score can never be crowded out. */
    int limit = request.kind == REQUEST_SOUND ? REQUEST_LIMIT / 2 : REQUEST_LIMIT;
    if (cabinet->request_count < limit)
        cabinet->requests[cabinet->request_count++] = request;
}

void cabinet_request_edit(struct cabinet *cabinet, struct request request)
{
    cabinet->view.edits_pending++;
    cabinet_request(cabinet, request);
}

void cabinet_sound(struct cabinet *cabinet, enum sound sound, int pitch)
{
    struct sound_cue cue = {.sound = sound, .pitch = pitch};
    cabinet_request(cabinet, (struct request){.kind = REQUEST_SOUND, .cue = cue});
}

uint64_t cabinet_next_seed(struct cabinet *cabinet)
{
    return random_next(&cabinet->seeds);
}

void cabinet_take_payment(struct cabinet *cabinet)
{
    if (cabinet->view.options.coins_per_play > 0)
        count_coins(cabinet, -cabinet->view.options.coins_per_play);
}

void cabinet_save_round(struct cabinet *cabinet, struct finished_round round)
{
    for (enum span span = 0; span < SPAN_COUNT; span++)
        table_insert(&cabinet->view.standings.tables[round.result.mode][span], round.result.score);
    cabinet->view.rounds_unstored++;
    cabinet_request(cabinet, (struct request){.kind = REQUEST_SAVE_ROUND, .round = round});
}
