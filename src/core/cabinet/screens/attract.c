/* What the cabinet shows when nobody plays: a cycle of pages, once for each mode. */
#include "attract.h"

#include "../cells.h"
#include "../screen.h"
#include "mode_choice.h"

#include <string.h>

#define STILL_PAGE SECONDS(6)
#define DEMO_LIMIT SECONDS(25)
#define RECORD_LIMIT SECONDS(120)
#define LONG_HOLD SECONDS(3)
#define AFTER_THE_HIT MS(1500)

static enum game_mode next_mode(const struct view *view, enum game_mode mode)
{
    do
        mode = (mode + 1) % MODE_COUNT;
    while (!view->options.modes[mode]);
    return mode;
}

static const struct table *table_on_show(const struct view *view, const struct attract *attract)
{
    enum span span = attract->page == PAGE_CURRENT ? SPAN_CURRENT : SPAN_ALL_TIME;
    return &view->standings.tables[attract->mode][span];
}

static bool open_record(const struct view *view, struct attract *attract)
{
    const uint8_t *bytes = view->standings.record_replays[attract->mode].bytes;
    size_t size = view->standings.record_replays[attract->mode].size;
    if (!bytes || size > sizeof attract->replay_bytes)
        return false;
    memcpy(attract->replay_bytes, bytes, size);
    if (replay_open(&attract->replay, attract->replay_bytes, size) != REPLAY_OK)
        return false;
    replay_begin(&attract->replay, &attract->play.game);
    play_begin(&attract->play, view->now);
    return true;
}

/* False if the page has nothing to show. */
static bool open_page(struct cabinet *cabinet, struct attract *attract)
{
    const struct view *view = cabinet_view(cabinet);
    attract->page_start = view->now;
    switch (attract->page) {
    case PAGE_DEMO:
        game_init(&attract->play.game, attract->mode, cabinet_next_seed(cabinet));
        play_begin(&attract->play, view->now);
        demo_player_init(&attract->demo, attract->play.game.seed);
        return true;
    case PAGE_RECORD:
        return open_record(view, attract);
    case PAGE_CURRENT:
        return table_on_show(view, attract)->count > 0;
    default:
        return true;
    }
}

static void turn_page(struct cabinet *cabinet, struct attract *attract)
{
    do {
        if (attract->page == PAGE_ALL_TIME)
            attract->mode = next_mode(cabinet_view(cabinet), attract->mode);
        attract->page = attract->page == PAGE_ALL_TIME ? PAGE_TITLE : attract->page + 1;
    } while (!open_page(cabinet, attract));
}

static void enter(struct cabinet *cabinet, void *state)
{
    struct attract *attract = state;
    attract->holding = false;
    attract->page = PAGE_TITLE;
    attract->mode = next_mode(cabinet_view(cabinet), MODE_COUNT - 1);
    open_page(cabinet, attract);
}

/* False when it is over. */
static bool play_on(struct cabinet *cabinet, struct attract *attract, micros limit)
{
    const struct view *view = cabinet_view(cabinet);
    while (play_tick_is_due(&attract->play, view->now)) {
        struct game_input input;
        if (attract->page == PAGE_DEMO)
            input = demo_player_input(&attract->demo, &attract->play.game);
        else if (!replay_next(&attract->replay, &input))
            return false;
        struct game_events events = play_tick(&attract->play, input);
        if (view->options.attract_sound)
            play_sounds(&attract->play, events, cabinet);
    }
    return view->now - attract->play.last_tick < AFTER_THE_HIT &&
           view->now - attract->page_start < limit;
}

static void follow_hold(struct cabinet *cabinet, struct attract *attract)
{
    const struct view *view = cabinet_view(cabinet);
    if (!controls_in_corner(view->controls, view->now)) {
        attract->holding = false;
        choose_mode_and_play(cabinet);
    } else if (view->now - attract->held_since >= LONG_HOLD) {
        cabinet_go(cabinet, SCREEN_PIN);
    }
}

static void advance(struct cabinet *cabinet, void *state)
{
    struct attract *attract = state;
    const struct view *view = cabinet_view(cabinet);
    enum page_kind page = attract->page;
    micros age = view->now - attract->page_start;
    bool goes_on = page == PAGE_DEMO     ? play_on(cabinet, attract, DEMO_LIMIT)
                   : page == PAGE_RECORD ? play_on(cabinet, attract, RECORD_LIMIT)
                                         : age < (page == PAGE_HOW_TO ? HOW_TO_LENGTH : STILL_PAGE);
    if (!goes_on)
        turn_page(cabinet, attract);

    int blank_after = view->options.blank_after;
    if (attract->holding)
        follow_hold(cabinet, attract);
    else if (blank_after > 0 && view_idle_time(view) >= SECONDS(blank_after))
        cabinet_go(cabinet, SCREEN_BLANK);
}

static void gesture(struct cabinet *cabinet, void *state, struct gesture gesture)
{
    struct attract *attract = state;
    const struct view *view = cabinet_view(cabinet);
    if (!gesture_is_push(gesture))
        return;
    attract->holding =
        !attract->holding && view->options.pin[0] && controls_in_corner(view->controls, view->now);
    attract->held_since = view->now;
    if (!attract->holding)
        choose_mode_and_play(cabinet);
}

static void draw_title_page(const struct view *view, struct scene *scene, micros age)
{
    const struct cell *cells = view->layout.cells;
    draw_title(scene, view->layout.court, view->options.title, age);
    /* The headline is one mode's record, so that it does not change with every cycle. */
    cell_best(view, scene, CELL_LEAD, next_mode(view, MODE_COUNT - 1), SPAN_ALL_TIME);
    draw_rule(scene, cells[CELL_SECOND].box, ACT_CATCH, true, view_device(view));
    draw_rule(scene, cells[CELL_THIRD].box, ACT_HIT, true, view_device(view));
}

static void draw_round_page(const struct view *view, const struct attract *attract,
                            struct scene *scene)
{
    const struct game *game = &attract->play.game;
    bool demo = attract->page == PAGE_DEMO;
    draw_round(scene, &view->layout, game, &attract->play.effects, game->player,
               play_tick_share(&attract->play, view->now), view->now);
    draw_number(scene, view->layout.cells[CELL_LEAD],
                phrase(view, demo ? PHRASE_DEMO : PHRASE_RECORD_ROUND), game->score, YELLOW);
    if (demo)
        cell_worth(view, scene, CELL_SECOND, game);
    else
        cell_heading(view, scene, CELL_SECOND, mode_phrase(view, game->mode),
                     table_on_show(view, attract)->rows[0].name);
    cell_best(view, scene, CELL_THIRD, game->mode, SPAN_ALL_TIME);
}

static void draw_table_page(const struct view *view, const struct attract *attract,
                            struct scene *scene)
{
    enum game_mode mode = attract->mode;
    enum span span = attract->page == PAGE_CURRENT ? SPAN_CURRENT : SPAN_ALL_TIME;
    draw_table(scene, view->layout.court, table_on_show(view, attract), NO_PLACE);
    cell_heading(view, scene, CELL_LEAD, mode_phrase(view, mode), span_phrase(view, span));
    /* This table's own best is already its first row. */
    cell_best(view, scene, CELL_SECOND, mode, span == SPAN_CURRENT ? SPAN_ALL_TIME : SPAN_CURRENT);
    draw_rule(scene, view->layout.cells[CELL_THIRD].box, ACT_REVERSE, true, view_device(view));
}

static void draw(const struct view *view, const void *state, struct scene *scene)
{
    const struct attract *attract = state;
    static const enum phrase invitations[] = {
        [DEVICE_KEYS] = PHRASE_PRESS_TO_PLAY,
        [DEVICE_STICK] = PHRASE_PRESS_TO_PLAY,
        [DEVICE_MOUSE] = PHRASE_CLICK_TO_PLAY,
        [DEVICE_TOUCH] = PHRASE_TOUCH_TO_PLAY,
    };
    enum page_kind page = attract->page;
    micros age = view->now - attract->page_start;
    if (page == PAGE_TITLE)
        draw_title_page(view, scene, age);
    else if (page == PAGE_HOW_TO)
        draw_how_to(scene, &view->layout, view_device(view), age);
    else if (page == PAGE_DEMO || page == PAGE_RECORD)
        draw_round_page(view, attract, scene);
    else
        draw_table_page(view, attract, scene);
    cell_invitation(view, scene, phrase(view, invitations[view_device(view)]));
}

const struct screen attract_screen = {
    .name = "attract",
    .state_size = sizeof(struct attract),
    .deaf_for = FLASH_GAP,
    .enter = enter,
    .advance = advance,
    .gesture = gesture,
    .draw = draw,
};

/* Whatever wakes the screen does nothing else: attract is deaf for its first moments. */
static void wake(struct cabinet *cabinet, UNUSED void *state, struct gesture gesture)
{
    (void)gesture;
    cabinet_go(cabinet, SCREEN_ATTRACT);
}

const struct screen blank_screen = {
    .name = "blank",
    .gesture = wake,
};
