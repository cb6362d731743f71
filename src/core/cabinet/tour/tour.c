#include "../service/service.h"
#include "tour_stops.h"

#include <string.h>

static const struct tour *plan;

static void record_a_round(struct standings *standings)
{
    static struct replay_recorder recorder;
    static struct game game;
    struct demo_player player;
    game_init(&game, MODE_CLASSIC, 5);
    demo_player_init(&player, &skill_average, 0, 5);
    replay_record_start(&recorder, &game);
    while (game.end == END_NONE) {
        struct game_input input = {.seats[0] = demo_player_input(&player, &game)};
        replay_record(&recorder, input);
        game_step(&game, input);
    }
    standings->record_replays[MODE_CLASSIC].size = replay_record_finish(&recorder, &game);
    standings->record_replays[MODE_CLASSIC].bytes = recorder.bytes;
}

static void tour_a_visit(struct rig *rig, bool longest)
{
    struct visit *player = cabinet_visit(rig->cabinet);
    while (!plan->options->modes[player->mode])
        player->mode = (player->mode + 1) % MODE_COUNT;
    rig_click(rig);
    tour_visit(rig, "modes", MS(400));
    player->mode = MODE_RAILS;
    rig_wait(rig, MS(250));
    rig_press(rig, CONTROL_ACTION);
    tour_visit(rig, "ready", 0);
    rig_play(rig, 11);
    tour_visit(rig, "round", MS(110));
    rig_click(rig);
    tour_visit(rig, "reversal", MS(60));
    cabinet_hide(rig->cabinet);
    cabinet_show(rig->cabinet, rig->view->layout.width, rig->view->layout.height, 0);
    tour_visit(rig, "resuming", MS(700));
    rig_wait(rig, MS(1120));
    rig_play(rig, INT32_MAX);
    tour_visit(rig, "hit", MS(320));
    tour_visit(rig, "slow-motion", MS(1900));
    rig_wait(rig, MS(800));
    cabinet_go(rig->cabinet, SCREEN_ROUND);
    rig_wait(rig, MS(1300));
    rig->game->players[0].score = longest ? 999999 : 215;
    tour_visit(rig, "callout", MS(200));
    rig_lose(rig);
    rig_wait_for(rig, SCREEN_RECORD, RIG_AFTERMATH);
    tour_visit(rig, "new-record", SECONDS(3));
    rig_wait_for(rig, SCREEN_INITIALS, RIG_AFTERMATH);
    rig_wait(rig, MS(400));
    tour_type_name(rig, longest ? "WW" : "AD");
    rig_press(rig, CONTROL_UP);
    tour_visit(rig, "initials", SECONDS(4));
    tour_type_name(rig, longest ? "W" : "A");
    cabinet_stop(rig->cabinet); /* which takes the name as it is */
    tour_visit(rig, "own-row", SECONDS(1));
}

static void tour_a_short_go(struct rig *rig)
{
    struct score_histogram *histogram = &rig->view->standings.histograms[MODE_CLASSIC];
    for (int i = 0; i < 239; i++)
        histogram_add(histogram, 1 + i % 90);
    cabinet_go(rig->cabinet, SCREEN_ATTRACT);
    for (int go = 0; go < 2; go++) {
        cabinet_go(rig->cabinet, SCREEN_ROUND);
        rig_wait(rig, MS(1300));
        rig->game->players[0].score = 50 + 30 * go;
        rig->game->balls[rig->game->ball_count++] =
            (struct ball){.at = {UNITS(60), UNITS(130)},
                          .velocity = {UNITS_PER_SECOND(100), UNITS_PER_SECOND(30)},
                          .solid = true};
        if (go == 0)
            tour_visit(rig, "reverse-hint", MS(250));
        rig_wait_for(rig, SCREEN_GAME_OVER, SECONDS(2));
    }
    tour_visit(rig, "game-over", MS(3300));
    rig_wait_for(rig, SCREEN_TABLE, RIG_AFTERMATH);
    tour_visit(rig, "placed-far-down", SECONDS(1));
}

static void tour_the_timed_modes(struct rig *rig)
{
    cabinet_go(rig->cabinet, SCREEN_ATTRACT);
    rig_choose(rig, MODE_RUSH);
    rig_wait(rig, MS(1300));
    rig_play(rig, 12);
    tour_visit(rig, "rush", MS(120));
    rig->game->tick = READY_TICKS + RUSH_TICKS - 3 * TICKS_PER_SECOND;
    rig_lose(rig);
    tour_visit(rig, "rush-setback", MS(200));

    cabinet_interrupt(rig->cabinet, SCREEN_ATTRACT);
    rig_choose(rig, MODE_DUEL);
    tour_visit(rig, "join", MS(1500));
    rig_push_pad(rig, RIG_SECOND_STICK);
    rig_wait_for(rig, SCREEN_DUEL, SECONDS(1));
    rig_play_duel(rig, SECONDS(14));
    tour_visit(rig, "duel", 0);
    rig_send(rig, (struct device_event){
                      .kind = INPUT_GONE, .device = RIG_SECOND_STICK, .device_kind = DEVICE_STICK});
    tour_visit(rig, "unplugged", SECONDS(2));
    rig_wait(rig, SECONDS(10));
    rig->game->tick = READY_TICKS + RUSH_TICKS - TICKS_PER_SECOND;
    rig->game->players[0].score += 100;
    rig_wait_for(rig, SCREEN_VERDICT, SECONDS(5));
    tour_visit(rig, "verdict", SECONDS(2));

    cabinet_go(rig->cabinet, SCREEN_ATTRACT);
    rig->attract->mode = MODE_DUEL;
    tour_visit_page(rig, PAGE_DEMO, "duel-demo", SECONDS(9));
}

static void tour_the_service_menu(struct rig *rig)
{
    static const enum screen_name pages[] = {SCREEN_PIN,    SCREEN_SERVICE, SCREEN_INPUT_TEST,
                                             SCREEN_COUNTS, SCREEN_SCORES,  SCREEN_REMOVE};
    rig->view->options.coins_per_play = 2;
    cabinet_go(rig->cabinet, SCREEN_ATTRACT);
    rig_press(rig, CONTROL_COIN);
    tour_visit(rig, "coins", MS(200));
    cabinet_go(rig->cabinet, SCREEN_NEW_PIN);
    tour_visit(rig, "no-pin", MS(400));
    strcpy(rig->view->options.pin, "2468");
    rig->view->standings.last_edit = (struct last_edit){1, "the removal of MAX's 172 in classic"};
    for (int i = 0; i < COUNT(pages); i++) {
        cabinet_go(rig->cabinet, pages[i]);
        rig_wait(rig, MS(400));
        rig_press(rig, CONTROL_DOWN);
        if (pages[i] != SCREEN_SERVICE && pages[i] != SCREEN_COUNTS && pages[i] != SCREEN_SCORES)
            rig_press(rig, CONTROL_ACTION);
        tour_visit(rig, pages[i] == SCREEN_INPUT_TEST ? "input-test" : screen_name_text(pages[i]),
                   0);
    }
    service_rename(rig->cabinet, rig->view->standings.tables[MODE_CLASSIC][SPAN_CURRENT].rows);
    tour_visit(rig, "rename", MS(100));
    cabinet_set_practice(rig->cabinet, true);
    cabinet_go(rig->cabinet, SCREEN_ROUND);
    tour_visit(rig, "practice", SECONDS(2));
    cabinet_interrupt(rig->cabinet, SCREEN_CALIBRATE);
    cabinet_set_practice(rig->cabinet, false);
    tour_visit(rig, "calibrate", MS(100));

    cabinet_set_sound_outputs(
        rig->cabinet, &(struct sound_outputs){.count = 3, .all = {{.label = "HDMI to SAMSUNG"}}});
    cabinet_go(rig->cabinet, SCREEN_LOOK);
    tour_visit(rig, "look", MS(100));
    cabinet_go(rig->cabinet, SCREEN_HARDWARE);
    tour_visit(rig, "set-up", MS(100));
    cabinet_go(rig->cabinet, SCREEN_ASSIGN);
    for (int i = 0; i < 10; i++) {
        rig_wait(rig, MS(400));
        rig_send(rig, (struct device_event){.kind = i % 4 < 2 ? INPUT_AXIS : INPUT_KEY,
                                            .down = i % 2 == 0,
                                            .key = CONTROL_NONE,
                                            .name = i % 4 < 2 ? "ABS_HAT0X" : "BTN_TOP2",
                                            .source.code = 1 + i / 2});
    }
    tour_visit(rig, "assign", SECONDS(1));
    tour_visit(rig, "assign-confirm", SECONDS(40));
}

static void tour_the_image(struct rig *rig)
{
    static const struct machine machine = {
        .is_stick = true,
        .can_set_clock = true,
        .notice = "machine.conf:4: timezone cannot be \"Berlin\"; use a name such as "
                  "Europe/Berlin or America/New_York\n",
        .status = "Name: cabinet-3fa9c1\nCable: 192.168.1.23\nVenue: linked, 3 cabinets\n",
        .hotspot = "Spring Fair\nlemon tree 42\n",
        .hotspot_code.side = 29,
        .warnings[WARNING_CLOCK] =
            "Nothing here knows the time for sure. The zone is Europe/Berlin.",
        .warnings[WARNING_WIFI] =
            "Wi-Fi: wrong password for \"Exhibitors Hall 4\"; check wifi_password"};
    static const enum screen_name pages[] = {SCREEN_NOTICE, SCREEN_MACHINE, SCREEN_NETWORK,
                                             SCREEN_TIMING, SCREEN_CLOCK,   SCREEN_PHONE,
                                             SCREEN_WIFI,   SCREEN_PAIR};
    rig->view->options.hours = cabinet_options_default().hours;
    cabinet_set_machine(rig->cabinet, &machine);
    cabinet_set_phones(rig->cabinet,
                       &(struct phones){.has_page = true, .offer = OFFER_OPEN, .link.side = 33});
    for (int i = 0; i < COUNT(pages); i++) {
        cabinet_go(rig->cabinet, pages[i]);
        rig_take_requests(rig);
        tour_visit(rig, screen_name_text(pages[i]), MS(100));
    }
    cabinet_go(rig->cabinet, SCREEN_CLOCK_QUESTION);
    tour_visit(rig, "clock-question", MS(100));
    cabinet_go(rig->cabinet, SCREEN_ATTRACT);
    cabinet_set_has_controls(rig->cabinet, false);
    tour_visit(rig, "no-wifi", SECONDS(2));
    cabinet_set_has_controls(rig->cabinet, true);
    cabinet_set_machine(rig->cabinet,
                        &(struct machine){.warnings[WARNING_SCORES] = "PLUG THE STICK BACK IN"});
    tour_visit(rig, "not-saving", 0);
    cabinet_set_machine(rig->cabinet, &(struct machine){0});
}

static struct cabinet_options options_that_show(const struct cabinet_options *venue)
{
    struct cabinet_options options = *venue, usual = cabinet_options_default();
    memcpy(options.modes, usual.modes, sizeof options.modes);
    options.assignment = usual.assignment;
    options.hours = usual.hours;
    options.idle_timeout = usual.idle_timeout;
    options.initials_timeout = usual.initials_timeout;
    options.mouse_speed = usual.mouse_speed;
    options.initials = true;
    options.coins_per_play = options.blank_after = options.mouse_rotation = 0;
    options.pin[0] = options.blocked_names[0] = '\0';
    return options;
}

void tour_walk(const struct tour *tour)
{
    struct cabinet_options options = options_that_show(tour->options);
    struct rig *rig = rig_start(&options, tour->width, tour->height, 0);
    bool longest = tour->longest;
    plan = tour;
    tour_follow(tour);
    cabinet_set_artwork(rig->cabinet, &tour->artwork);
    cabinet_set_board_code(rig->cabinet, &tour->code);
    rig->round_code = &tour->code;
    tour_visit(rig, "first-boot", SECONDS(1));
    cabinet_go(rig->cabinet, SCREEN_NEW_PIN);
    tour_visit(rig, "new-pin", 0);
    cabinet_go(rig->cabinet, SCREEN_ATTRACT);

    struct standings standings =
        longest ? rig_standings("WWWWWWWWWWWWWWWW", 999990) : rig_standings(NULL, 182);
    record_a_round(&standings);
    cabinet_set_standings(rig->cabinet, &standings);
    tour_visit(rig, "title", SECONDS(2));
    if (tour->artwork.pictures[PICTURE_SLIDE])
        tour_visit_page(rig, PAGE_SLIDE, "slide", SECONDS(1));
    if (tour->code.side)
        tour_visit_page(rig, PAGE_BOARD, "qr-code", SECONDS(1));
    tour_visit_page(rig, PAGE_HOW_TO, "how-to-catch", MS(1400));
    tour_visit(rig, "how-to-reverse", MS(3050));
    tour_visit(rig, "how-to-dodge", MS(3300));
    tour_visit_page(rig, PAGE_DEMO, "demo", SECONDS(9));
    tour_visit_page(rig, PAGE_MODES, "four-games", SECONDS(5));
    tour_visit_page(rig, PAGE_RECORD, "record", SECONDS(9));
    tour_visit_page(rig, PAGE_CURRENT, "table", SECONDS(1));
    tour_a_visit(rig, longest);
    cabinet_set_standings(rig->cabinet, &standings);
    tour_a_short_go(rig);
    tour_the_timed_modes(rig);
    tour_the_service_menu(rig);
    rig->view->options.coins_per_play = 0;
    tour_a_contest(tour, rig, &standings);
    tour_the_image(rig);
}
