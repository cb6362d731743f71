/* What the cabinet shows when nobody plays: a cycle of pages, once for each mode. */
#include "../screen.h"

#include <string.h>

#define STILL_PAGE SECONDS(6)
#define DEMO_LIMIT SECONDS(25)
#define RECORD_LIMIT SECONDS(120)
#define LONG_HOLD SECONDS(3)
#define AFTER_THE_HIT MS(1500)

static enum game_mode next_mode(const struct cabinet *cabinet, enum game_mode mode)
{
    do
        mode = (mode + 1) % MODE_COUNT;
    while (!cabinet->options.modes[mode]);
    return mode;
}

static const struct table *table_on_show(const struct cabinet *cabinet)
{
    enum span span = cabinet->attract.page == PAGE_CURRENT ? SPAN_CURRENT : SPAN_ALL_TIME;
    return &cabinet->standings.tables[cabinet->attract.mode][span];
}

static bool open_record(struct cabinet *cabinet)
{
    struct attract *attract = &cabinet->attract;
    const uint8_t *bytes = cabinet->standings.record_replays[attract->mode].bytes;
    size_t size = cabinet->standings.record_replays[attract->mode].size;
    if (!bytes || size > sizeof cabinet->recorder.bytes)
        return false;
    /* The standings may be replaced while it plays. */
    memcpy(cabinet->recorder.bytes, bytes, size);
    if (replay_open(&attract->replay, cabinet->recorder.bytes, size) != REPLAY_OK)
        return false;
    play_begin(cabinet, attract->replay.claim.mode, attract->replay.claim.seed);
    return true;
}

/* False if the page has nothing to show. */
static bool open_page(struct cabinet *cabinet)
{
    struct attract *attract = &cabinet->attract;
    attract->page_start = cabinet->now;
    switch (attract->page) {
    case PAGE_DEMO:
        play_begin(cabinet, attract->mode, random_next(&cabinet->seeds));
        demo_player_init(&attract->demo, cabinet->game.seed);
        return true;
    case PAGE_RECORD:
        return open_record(cabinet);
    case PAGE_CURRENT:
        return table_on_show(cabinet)->count > 0;
    default:
        return true;
    }
}

static void turn_page(struct cabinet *cabinet)
{
    struct attract *attract = &cabinet->attract;
    do {
        if (attract->page == PAGE_ALL_TIME)
            attract->mode = next_mode(cabinet, attract->mode);
        attract->page = attract->page == PAGE_ALL_TIME ? PAGE_TITLE : attract->page + 1;
    } while (!open_page(cabinet));
}

static void enter(struct cabinet *cabinet)
{
    cabinet->attract.holding = false;
    cabinet->attract.page = PAGE_TITLE;
    cabinet->attract.mode = next_mode(cabinet, MODE_COUNT - 1);
    open_page(cabinet);
}

/* False when it is over. */
static bool play_on(struct cabinet *cabinet, micros limit)
{
    struct attract *attract = &cabinet->attract;
    while (play_tick_is_due(cabinet)) {
        struct game_input input;
        if (attract->page == PAGE_DEMO)
            input = demo_player_input(&attract->demo, &cabinet->game);
        else if (!replay_next(&attract->replay, &input))
            return false;
        play_tick(cabinet, input);
    }
    return cabinet->now - cabinet->last_tick < AFTER_THE_HIT &&
           cabinet->now - attract->page_start < limit;
}

static void follow_hold(struct cabinet *cabinet)
{
    if (!controls_in_corner(&cabinet->controls, cabinet->now)) {
        cabinet->attract.holding = false;
        cabinet_begin_visit(cabinet);
    } else if (cabinet->now - cabinet->attract.held_since >= LONG_HOLD) {
        cabinet_go(cabinet, SCREEN_PIN);
    }
}

static void advance(struct cabinet *cabinet)
{
    enum page_kind page = cabinet->attract.page;
    micros age = cabinet->now - cabinet->attract.page_start;
    bool goes_on = page == PAGE_DEMO     ? play_on(cabinet, DEMO_LIMIT)
                   : page == PAGE_RECORD ? play_on(cabinet, RECORD_LIMIT)
                                         : age < (page == PAGE_HOW_TO ? HOW_TO_LENGTH : STILL_PAGE);
    if (!goes_on)
        turn_page(cabinet);

    int blank_after = cabinet->options.blank_after;
    if (cabinet->attract.holding)
        follow_hold(cabinet);
    else if (blank_after > 0 && cabinet_idle_time(cabinet) >= SECONDS(blank_after))
        cabinet_go(cabinet, SCREEN_BLANK);
}

static void gesture(struct cabinet *cabinet, struct gesture gesture)
{
    struct attract *attract = &cabinet->attract;
    if (!gesture_is_push(gesture))
        return;
    attract->holding = !attract->holding && cabinet->options.pin[0] &&
                       controls_in_corner(&cabinet->controls, cabinet->now);
    attract->held_since = cabinet->now;
    if (!attract->holding)
        cabinet_begin_visit(cabinet);
}

static void draw_title_page(const struct cabinet *cabinet, struct scene *scene, micros age)
{
    const struct cell *cells = cabinet->layout.cells;
    draw_title(scene, cabinet->layout.court, cabinet->options.title, age);
    /* The headline is one mode's record, so that it does not change with every cycle. */
    cell_best(cabinet, scene, CELL_LEAD, next_mode(cabinet, MODE_COUNT - 1), SPAN_ALL_TIME);
    draw_rule(scene, cells[CELL_SECOND].box, ACT_CATCH, true, cabinet->controls.device);
    draw_rule(scene, cells[CELL_THIRD].box, ACT_HIT, true, cabinet->controls.device);
}

static void draw_round_page(const struct cabinet *cabinet, struct scene *scene)
{
    const struct game *game = &cabinet->game;
    bool demo = cabinet->attract.page == PAGE_DEMO;
    draw_round(scene, &cabinet->layout, game, &cabinet->effects, game->player,
               play_tick_share(cabinet), cabinet->now);
    draw_number(scene, cabinet->layout.cells[CELL_LEAD],
                phrase(cabinet, demo ? PHRASE_DEMO : PHRASE_RECORD_ROUND), game->score, YELLOW);
    if (demo)
        cell_worth(cabinet, scene, CELL_SECOND);
    else
        cell_heading(cabinet, scene, CELL_SECOND, mode_phrase(cabinet, game->mode),
                     table_on_show(cabinet)->rows[0].name);
    cell_best(cabinet, scene, CELL_THIRD, game->mode, SPAN_ALL_TIME);
}

static void draw_table_page(const struct cabinet *cabinet, struct scene *scene)
{
    enum game_mode mode = cabinet->attract.mode;
    enum span span = cabinet->attract.page == PAGE_CURRENT ? SPAN_CURRENT : SPAN_ALL_TIME;
    draw_table(scene, cabinet->layout.court, table_on_show(cabinet), NO_PLACE);
    cell_heading(cabinet, scene, CELL_LEAD, mode_phrase(cabinet, mode), span_phrase(cabinet, span));
    /* This table's own best is already its first row. */
    cell_best(cabinet, scene, CELL_SECOND, mode,
              span == SPAN_CURRENT ? SPAN_ALL_TIME : SPAN_CURRENT);
    draw_rule(scene, cabinet->layout.cells[CELL_THIRD].box, ACT_REVERSE, true,
              cabinet->controls.device);
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
    static const enum phrase invitations[] = {
        [DEVICE_KEYS] = PHRASE_PRESS_TO_PLAY,
        [DEVICE_STICK] = PHRASE_PRESS_TO_PLAY,
        [DEVICE_MOUSE] = PHRASE_CLICK_TO_PLAY,
        [DEVICE_TOUCH] = PHRASE_TOUCH_TO_PLAY,
    };
    enum page_kind page = cabinet->attract.page;
    micros age = cabinet->now - cabinet->attract.page_start;
    if (page == PAGE_TITLE)
        draw_title_page(cabinet, scene, age);
    else if (page == PAGE_HOW_TO)
        draw_how_to(scene, &cabinet->layout, cabinet->controls.device, age);
    else if (page == PAGE_DEMO || page == PAGE_RECORD)
        draw_round_page(cabinet, scene);
    else
        draw_table_page(cabinet, scene);
    cell_invitation(cabinet, scene, phrase(cabinet, invitations[cabinet->controls.device]));
}

const struct screen screen_attract = {.name = "attract",
                                      .deaf_for = FLASH_GAP,
                                      .enter = enter,
                                      .advance = advance,
                                      .gesture = gesture,
                                      .draw = draw};

/* Whatever wakes the screen does nothing else: attract is deaf for its first moments. */
static void wake(struct cabinet *cabinet, struct gesture gesture)
{
    (void)gesture;
    cabinet_go(cabinet, SCREEN_ATTRACT);
}

const struct screen screen_blank = {.name = "blank", .gesture = wake};
