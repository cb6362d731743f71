#include <catchcourt/app/app.h>

#include "keeper.h"

#include <catchcourt/audio/speaker.h>
#include <catchcourt/cabinet/cabinet.h>
#include <catchcourt/os/clock.h>
#include <catchcourt/os/log.h>
#include <catchcourt/os/memory.h>

#include <stdlib.h>
#include <string.h>

struct app {
    struct settings *settings;
    struct cabinet *cabinet;
    struct keeper *keeper; /* NULL until first used, as is the speaker */
    struct speaker *speaker;
    struct monitor_mark monitor;
    struct standings standings; /* owns the replays that the cabinet borrows */
    struct app_status status;
    enum screen_name screen; /* as last logged */
    bool listening;
    int overrides_given, overrides_saved; /* to the keeper; they differ while some wait */
    bool reload_wanted, display_changed;
    struct scene scene;
};

static void tell_the_time(struct app *app)
{
    struct date now = date_at(time(NULL));
    int minute = (int)((now.when + now.utc_offset) / 60 % DAY_MINUTES);
    cabinet_set_wall_clock(app->cabinet,
                           (struct wall_clock){.seconds = now.when, .minute = minute});
}

struct app *app_create(struct settings *settings)
{
    struct app *app = must_have(calloc(1, sizeof *app));
    app->settings = settings;
    app->cabinet = must_have(cabinet_create(&settings->cabinet, clock_seed()));
    tell_the_time(app);
    return app;
}

/* The two threads start on first use: their own start-up would delay the first picture. */
static struct keeper *keeper_of(struct app *app)
{
    if (!app->keeper) {
        struct store store = settings_store(app->settings);
        app->keeper = keeper_create(&store);
    }
    return app->keeper;
}

static struct speaker *speaker_of(struct app *app)
{
    if (!app->speaker) {
        app->speaker = speaker_create(app->settings->sound_device, app->settings->cabinet.volume);
        speaker_set_picture(app->speaker, app->monitor);
    }
    return app->speaker;
}

static void apply_settings(struct app *app, const struct settings *fresh)
{
    struct settings *settings = app->settings;
    const struct display_settings *was = &settings->display, *is = &fresh->display;
    app->display_changed |=
        strcmp(was->device, is->device) != 0 || strcmp(was->connector, is->connector) != 0 ||
        memcmp(&was->mode, &is->mode, sizeof is->mode) != 0 || was->rotation != is->rotation ||
        memcmp(&was->aspect, &is->aspect, sizeof is->aspect) != 0;
    *settings = *fresh;
    struct store store = settings_store(settings);
    keeper_move(keeper_of(app), &store);
    speaker_retune(speaker_of(app), settings->sound_device, settings->cabinet.volume);
    cabinet_set_options(app->cabinet, &settings->cabinet);
}

static void show_sound_outputs(struct app *app)
{
    struct sound_outputs outputs;
    speaker_list_outputs(speaker_of(app), &outputs);
    cabinet_set_sound_outputs(app->cabinet, &outputs);
}

static void change_from_menu(struct app *app, const struct request *request)
{
    struct settings fresh = *app->settings;
    const struct setting_change *change = &request->setting;
    if (request->kind == REQUEST_SETTING)
        settings_override(&fresh, change->section, change->key, change->value);
    else if (request->kind == REQUEST_ASSIGN)
        settings_override_assignment(&fresh, request->assignment);
    else
        settings_load_file(&fresh, app->settings->config_dir);
    app->overrides_given++;
    keeper_save_overrides(keeper_of(app), settings_format_overrides(&fresh));
    apply_settings(app, &fresh);
    show_sound_outputs(app);
}

static void save_round(struct app *app, struct finished_round round)
{
    struct round_result result = round.result;
    app->status.plays++;
    if (game_mode_has_tables(result.mode)) {
        log_line(LOG_TRACE, "round: score %d, catches %d, reversals %d, by %s, %s", result.score,
                 result.catches, result.reversals, device_kind_name(result.device),
                 game_end_name(result.end));
    } else {
        log_line(LOG_TRACE, "duel: scores %d and %d, reversals %d, %s", result.score,
                 result.second_score, result.reversals, game_end_name(result.end));
        round.result.score = 0; /* it counts as a play, and makes no row */
    }
    /* Not from the cabinet's seeds, which its replays give away. */
    struct ticket ticket = ticket_from_random(clock_seed());
    if (round.result.score > 0)
        cabinet_set_ticket(app->cabinet, ticket);
    keeper_save_round(keeper_of(app), round, ticket);
}

static void start_afresh(struct app *app)
{
    struct score_edit edit = {.kind = EDIT_FRESH_START};
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
        edit.modes[mode] = true;
    keeper_edit(keeper_of(app), edit);
}

static void carry_out(struct app *app, const struct request *request)
{
    switch (request->kind) {
    case REQUEST_SOUND:
        speaker_play(speaker_of(app), request->cue.sound, request->cue.pitch);
        break;
    case REQUEST_BEGIN_ROUND:
        keeper_begin_round(keeper_of(app));
        break;
    case REQUEST_SAVE_ROUND:
        save_round(app, request->round);
        break;
    case REQUEST_NAME_ROUND:
        keeper_name_round(keeper_of(app), request->name);
        break;
    case REQUEST_COINS:
        keeper_count_coins(keeper_of(app), request->coins);
        break;
    case REQUEST_REMOVE_ROW:
        keeper_edit(keeper_of(app), (struct score_edit){.kind = EDIT_REMOVE, .row = request->row});
        break;
    case REQUEST_FRESH_START:
        start_afresh(app);
        break;
    case REQUEST_START_CONTEST:
        keeper_edit(keeper_of(app),
                    (struct score_edit){.kind = EDIT_START_CONTEST, .ends = request->ends});
        break;
    case REQUEST_END_CONTEST:
        keeper_edit(keeper_of(app), (struct score_edit){.kind = EDIT_END_CONTEST});
        break;
    case REQUEST_SETTING:
    case REQUEST_ASSIGN:
    case REQUEST_FORGET_SETTINGS:
        change_from_menu(app, request);
        break;
    case REQUEST_LEAVE:
        app->status.leaving = true;
        break;
    }
}

static void follow_screen(struct app *app)
{
    enum screen_name screen = cabinet_screen(app->cabinet);
    bool listening = cabinet_is_listening(app->cabinet);
    if (screen != app->screen)
        log_line(LOG_TRACE, "screen: %s", screen_name_text(screen));
    if (listening && (screen != app->screen || !app->listening))
        log_line(LOG_TRACE, "listening: %s", screen_name_text(screen));
    app->screen = screen;
    app->listening = listening;
    app->status.in_round = screen == SCREEN_ROUND || screen == SCREEN_DUEL;
    app->status.blank = screen == SCREEN_BLANK;
}

static void carry_out_requests(struct app *app)
{
    for (struct request request; cabinet_next_request(app->cabinet, &request);)
        carry_out(app, &request);
    follow_screen(app);
}

void app_end_round(struct app *app)
{
    cabinet_interrupt(app->cabinet, SCREEN_ATTRACT);
    carry_out_requests(app);
}

void app_destroy(struct app *app)
{
    if (!app)
        return;
    cabinet_stop(app->cabinet);
    carry_out_requests(app);
    if (app->keeper)
        keeper_destroy(app->keeper);
    speaker_destroy(app->speaker);
    cabinet_destroy(app->cabinet);
    standings_finish(&app->standings);
    free(app);
}

void app_show(struct app *app, int width, int height, int rotation)
{
    cabinet_show(app->cabinet, width, height, rotation);
}

void app_set_monitor(struct app *app, struct monitor_mark monitor)
{
    app->monitor = monitor;
    if (app->speaker)
        speaker_set_picture(app->speaker, monitor);
}

void app_hide(struct app *app)
{
    cabinet_hide(app->cabinet);
}

void app_input(struct app *app, struct device_event event, micros now)
{
    cabinet_input(app->cabinet, event, now);
    carry_out_requests(app);
}

void app_advance(struct app *app, micros now)
{
    cabinet_advance(app->cabinet, now);
    carry_out_requests(app);
}

const struct scene *app_draw(struct app *app)
{
    cabinet_draw(app->cabinet, &app->scene);
    return &app->scene;
}

bool app_poll(struct app *app)
{
    struct keeper_news news;
    speaker_of(app); /* so that the device is open before the first sound */
    keeper_poll(keeper_of(app), &news);
    app->status.storage_problem = news.problem;
    if (news.has_standings) {
        cabinet_set_standings(app->cabinet, &news.standings);
        standings_finish(&app->standings);
        app->standings = news.standings;
    }
    while (news.rounds_stored-- > 0)
        cabinet_round_stored(app->cabinet);
    while (news.edits_done-- > 0)
        cabinet_edit_done(app->cabinet, news.edit_failure.text);
    app->overrides_saved = news.overrides_saved;
    tell_the_time(app);
    cabinet_restore_coins(app->cabinet, news.coins_restored);
    if (news.calibrate || news.assign)
        cabinet_interrupt(app->cabinet, news.assign ? SCREEN_ASSIGN : SCREEN_CALIBRATE);
    if (app->screen == SCREEN_HARDWARE)
        show_sound_outputs(app);
    carry_out_requests(app);

    /* A busy cabinet goes from the table straight to the next round, and never reaches attract. */
    if (app->reload_wanted && (app->screen == SCREEN_ATTRACT || app->screen == SCREEN_BLANK ||
                               app->screen == SCREEN_TABLE || app->screen == SCREEN_VERDICT)) {
        struct settings fresh;
        app->reload_wanted = false;
        if (app->overrides_saved == app->overrides_given) {
            settings_load(&fresh, app->settings->config_dir);
        } else {
            settings_load_file(&fresh, app->settings->config_dir);
            settings_copy_overrides(&fresh, app->settings);
        }
        apply_settings(app, &fresh);
        log_line(LOG_NOTE, "the settings have been read again");
    }
    bool display_changed = app->display_changed;
    app->display_changed = false;
    return display_changed;
}

void app_ask_for_reload(struct app *app)
{
    app->reload_wanted = true;
}

void app_set_figures(struct app *app, struct frame_figures figures)
{
    cabinet_set_figures(app->cabinet, figures);
}

const struct app_status *app_status(const struct app *app)
{
    return &app->status;
}
