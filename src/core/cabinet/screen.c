#include "cabinet_state.h"
#include "visit.h"

#include <catchcourt/look/arrange.h>

#define SCREEN_ENTRY(NAME, name) [SCREEN_##NAME] = &name##_screen,
const struct screen *const cabinet_screens[SCREEN_COUNT] = {SCREENS(SCREEN_ENTRY)};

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

struct seats *cabinet_seats(struct cabinet *cabinet)
{
    return cabinet->seats;
}

void *cabinet_screen_state(struct cabinet *cabinet, enum screen_name screen)
{
    return cabinet->states[screen];
}

void cabinet_lay_out(struct cabinet *cabinet, int width, int height, int rotation)
{
    struct view *view = &cabinet->view;
    view->layout =
        layout_for((struct layout_request){.width = width,
                                           .height = height,
                                           .rotation = rotation,
                                           .percent_free = view->options.margin,
                                           .low = view->options.reach == REACH_LOW,
                                           .for_two = cabinet_screens[cabinet->screen]->for_two,
                                           .with_logo = view->artwork.pictures[PICTURE_LOGO]});
}

void cabinet_go(struct cabinet *cabinet, enum screen_name screen)
{
    const struct layout *layout = &cabinet->view.layout;
    cabinet->screen = screen;
    cabinet->view.after_pin = SCREEN_SERVICE;
    cabinet_lay_out(cabinet, layout->width, layout->height, layout->rotation);
    cabinet->view.screen_start = cabinet->view.resume_at = cabinet->view.now;
    cabinet->view.awaits_pause = cabinet_screens[screen]->needs_pause;
    controls_set_raw(cabinet->controls, cabinet_screens[screen]->raw_touch);
    controls_set_typing(cabinet->controls, cabinet_screens[screen]->typing);
    if (cabinet_screens[screen]->compose) {
        cabinet->view.menu = (struct menu_state){.focus = ENTRY_BACK};
        controls_place_cursor(cabinet->controls, box_point(menu_frame_of(layout).back, 0.9F, 0.7F));
    }
    if (cabinet_screens[screen]->enter)
        cabinet_screens[screen]->enter(cabinet, cabinet->states[screen]);
}

void cabinet_ask_for_pin(struct cabinet *cabinet, enum screen_name then)
{
    cabinet_go(cabinet, SCREEN_PIN);
    cabinet->view.after_pin = then;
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

void cabinet_count_coins(struct cabinet *cabinet, int coins)
{
    cabinet->view.coins += coins;
    cabinet_request(cabinet, (struct request){.kind = REQUEST_COINS, .coins = coins});
}

void cabinet_take_payment(struct cabinet *cabinet, int people)
{
    if (cabinet->view.options.coins_per_play > 0 && !cabinet->view.practice)
        cabinet_count_coins(cabinet, -people * cabinet->view.options.coins_per_play);
}

void cabinet_set_practice(struct cabinet *cabinet, bool on)
{
    cabinet->view.practice = on;
    cabinet->view.practice_since = cabinet->view.now;
}

void cabinet_save_round(struct cabinet *cabinet, struct finished_round round)
{
    struct standings *standings = &cabinet->view.standings;
    enum game_mode mode = round.result.mode;
    if (cabinet->view.practice)
        return;
    if (game_mode_has_tables(mode)) {
        for (enum span span = 0; span < SPAN_COUNT; span++) {
            if (visit_has_table(&cabinet->visit, span))
                table_insert(&standings->tables[mode][span], round.result.score);
        }
        histogram_add(&standings->histograms[mode], round.result.score);
    }
    cabinet->view.rounds_unstored++;
    cabinet_request(cabinet, (struct request){.kind = REQUEST_SAVE_ROUND, .round = round});
}
