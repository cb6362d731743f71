#include "screen.h"

#include <catchcourt/look/arrange.h>
#include <catchcourt/util/numbers.h>

#include <stdlib.h>

#define STALL MS(250)
#define LONG_STALL SECONDS(1)
#define SHORT_HOLD MS(300)
#define COUNTED_HOLD MS(1800)

static const struct screen *const screens[SCREEN_COUNT] = {
    [SCREEN_ATTRACT] = &screen_attract,     [SCREEN_MODES] = &screen_modes,
    [SCREEN_ROUND] = &screen_round,         [SCREEN_GAME_OVER] = &screen_game_over,
    [SCREEN_INITIALS] = &screen_initials,   [SCREEN_TABLE] = &screen_table,
    [SCREEN_BLANK] = &screen_blank,         [SCREEN_PIN] = &screen_pin,
    [SCREEN_SERVICE] = &screen_service,     [SCREEN_INPUT_TEST] = &screen_input_test,
    [SCREEN_CALIBRATE] = &screen_calibrate, [SCREEN_COUNTS] = &screen_counts,
    [SCREEN_REMOVE] = &screen_remove,
};

struct cabinet *cabinet_create(const struct cabinet_options *options, uint64_t seed)
{
    struct cabinet *cabinet = calloc(1, sizeof *cabinet);
    if (!cabinet)
        return NULL;
    cabinet->options = *options;
    cabinet->seeds = (struct random){seed};
    cabinet->layout = layout_for(640, 480, 0);
    controls_init(&cabinet->controls, &cabinet->options, &cabinet->layout);
    cabinet_go(cabinet, SCREEN_ATTRACT);
    return cabinet;
}

void cabinet_destroy(struct cabinet *cabinet)
{
    free(cabinet);
}

void cabinet_show(struct cabinet *cabinet, int width, int height, int rotation)
{
    cabinet->layout = layout_for(width, height, rotation);
    cabinet->visible = true;
}

void cabinet_hide(struct cabinet *cabinet)
{
    cabinet->visible = false;
    cabinet->resume_at = cabinet->now + COUNTED_HOLD;
}

void cabinet_set_standings(struct cabinet *cabinet, const struct standings *standings)
{
    cabinet->standings = *standings;
}

void cabinet_round_stored(struct cabinet *cabinet)
{
    cabinet->rounds_unstored--;
}

void cabinet_set_options(struct cabinet *cabinet, const struct cabinet_options *options)
{
    cabinet->options = *options;
    if (cabinet->screen == SCREEN_ATTRACT || cabinet->screen == SCREEN_BLANK)
        cabinet_go(cabinet, SCREEN_ATTRACT); /* its mode may be off now */
}

void cabinet_set_figures(struct cabinet *cabinet, struct frame_figures figures)
{
    cabinet->figures = figures;
}

void cabinet_restore_coins(struct cabinet *cabinet, int coins)
{
    cabinet->coins += coins;
}

bool cabinet_is_paid(const struct cabinet *cabinet)
{
    return cabinet->coins >= cabinet->options.coins_per_play;
}

void cabinet_calibrate(struct cabinet *cabinet)
{
    cabinet_stop(cabinet);
    cabinet_go(cabinet, SCREEN_CALIBRATE);
}

void cabinet_go(struct cabinet *cabinet, enum screen_name screen)
{
    cabinet->screen = screen;
    cabinet->screen_start = cabinet->now;
    cabinet->controls.raw = screen == SCREEN_CALIBRATE;
    if (screens[screen]->enter)
        screens[screen]->enter(cabinet);
}

bool cabinet_is_listening(const struct cabinet *cabinet)
{
    return cabinet->visible && cabinet_screen_age(cabinet) >= screens[cabinet->screen]->deaf_for;
}

static void deliver(struct cabinet *cabinet, struct gesture gesture)
{
    const struct screen *screen = screens[cabinet->screen];
    bool deaf = gesture.kind != GESTURE_POINT && cabinet_screen_age(cabinet) < screen->deaf_for;
    if (cabinet->visible && gesture.kind != GESTURE_NONE && screen->gesture && !deaf)
        screen->gesture(cabinet, gesture);
}

void cabinet_advance(struct cabinet *cabinet, micros now)
{
    micros gap = MAX(now - cabinet->outside_time, 0);
    cabinet->outside_time += gap;
    if (!cabinet->visible)
        return;
    if (gap > STALL) {
        micros hold = gap > LONG_STALL ? COUNTED_HOLD : SHORT_HOLD;
        cabinet->resume_at = MAX(cabinet->resume_at, cabinet->now + hold);
    } else {
        cabinet->now += gap;
    }
    deliver(cabinet, controls_poll(&cabinet->controls, cabinet->now));
    if (screens[cabinet->screen]->advance)
        screens[cabinet->screen]->advance(cabinet);
}

/* These work on every screen, and a coin counts even while there is none. */
static void take_push(struct cabinet *cabinet, struct device_event event)
{
    enum control_key key = event.kind == INPUT_KEY ? event.key : CONTROL_NONE;
    cabinet->service.last_push = event;
    cabinet->service.pushes++;
    if (key == CONTROL_COIN && cabinet->options.coins_per_play > 0) {
        cabinet->coins++;
        cabinet_request(cabinet, (struct request){.kind = REQUEST_COINS, .coins = 1});
        cabinet_request(cabinet,
                        (struct request){.kind = REQUEST_SOUND, .sound = SOUND_SELECT, .pitch = 7});
        if (cabinet->screen == SCREEN_BLANK)
            cabinet_go(cabinet, SCREEN_ATTRACT);
    } else if (key == CONTROL_SERVICE && cabinet_screen_age(cabinet) >= FLASH_GAP) {
        bool leaving = cabinet->screen == SCREEN_SERVICE;
        cabinet_stop(cabinet);
        cabinet_go(cabinet, leaving ? SCREEN_ATTRACT : SCREEN_SERVICE);
    }
}

void cabinet_input(struct cabinet *cabinet, struct device_event event, micros now)
{
    cabinet_advance(cabinet, now);
    deliver(cabinet, controls_input(&cabinet->controls, event, cabinet->now));
    if (event.kind == INPUT_CLICK || event.kind == INPUT_TOUCH_DOWN ||
        (event.kind == INPUT_KEY && event.down))
        take_push(cabinet, event);
}

void cabinet_stop(struct cabinet *cabinet)
{
    if (screens[cabinet->screen]->stop)
        screens[cabinet->screen]->stop(cabinet);
}

void cabinet_request(struct cabinet *cabinet, struct request request)
{
    /* Sounds leave room, so that a score can never be crowded out. */
    int limit = request.kind == REQUEST_SOUND ? REQUEST_LIMIT / 2 : REQUEST_LIMIT;
    if (cabinet->request_count < limit)
        cabinet->requests[cabinet->request_count++] = request;
}

void cabinet_sound(struct cabinet *cabinet, enum sound sound, int pitch)
{
    if (cabinet->screen != SCREEN_ATTRACT || cabinet->options.attract_sound)
        cabinet_request(cabinet,
                        (struct request){.kind = REQUEST_SOUND, .sound = sound, .pitch = pitch});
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

static void draw_screen(const struct cabinet *cabinet, const struct screen *screen,
                        struct scene *scene)
{
    scene_begin(scene, cabinet->layout.width, cabinet->layout.height, screen->draw ? INK : BLACK);
    if (screen->draw) {
        scene_box(scene, cabinet->layout.court, 0, YELLOW);
        screen->draw(cabinet, scene);
    }
}

void cabinet_draw(const struct cabinet *cabinet, struct scene *scene)
{
    draw_screen(cabinet, screens[cabinet->screen], scene);
}

void cabinet_draw_game(struct cabinet *cabinet, const struct game *game, struct scene *scene)
{
    cabinet->game = *game;
    cabinet->visit.mode = game->mode;
    draw_screen(cabinet, &screen_round, scene);
}

enum screen_name cabinet_screen(const struct cabinet *cabinet)
{
    return cabinet->screen;
}

const char *screen_name_text(enum screen_name screen)
{
    return screens[screen]->name;
}

micros cabinet_screen_age(const struct cabinet *cabinet)
{
    return cabinet->now - cabinet->screen_start;
}

micros cabinet_idle_time(const struct cabinet *cabinet)
{
    return cabinet->now - MAX(cabinet->controls.last_activity, cabinet->screen_start);
}

bool cabinet_idle_too_long(const struct cabinet *cabinet)
{
    return cabinet_idle_time(cabinet) >= SECONDS(cabinet->options.idle_timeout);
}

bool gesture_is_push(struct gesture gesture)
{
    return gesture.kind == GESTURE_PRESS || gesture.kind == GESTURE_SELECT;
}
