#include <catchcourt/app/app.h>

#include <catchcourt/audio/speaker.h>
#include <catchcourt/os/log.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/util/rotation.h>

#include <stdlib.h>
#include <string.h>

struct app *app_create(struct settings *settings)
{
    struct app *app = must_have(calloc(1, sizeof *app));
    app->settings = settings;
    app->cabinet = must_have(cabinet_create(&settings->cabinet, clock_seed()));
    return app;
}

/* The two threads start on first use: their own start-up would delay the first picture. */
static struct keeper *keeper_of(struct app *app)
{
    if (!app->keeper) {
        char directory[PATH_MAX];
        settings_data_directory(app->settings, directory);
        app->keeper = keeper_create(directory, settings_period(app->settings));
    }
    return app->keeper;
}

static struct speaker *speaker_of(struct app *app)
{
    if (!app->speaker)
        app->speaker = speaker_create(app->settings->sound_device, app->settings->cabinet.volume);
    return app->speaker;
}

static void apply_settings(struct app *app, const struct settings *fresh)
{
    struct settings *settings = app->settings;
    const struct display_settings *was = &settings->display, *is = &fresh->display;
    app->display_changed |=
        strcmp(was->device, is->device) != 0 || strcmp(was->connector, is->connector) != 0 ||
        memcmp(&was->mode, &is->mode, sizeof is->mode) != 0 || was->rotation != is->rotation;
    if (settings->cabinet.volume != fresh->cabinet.volume ||
        strcmp(settings->sound_device, fresh->sound_device) != 0) {
        speaker_destroy(app->speaker);
        app->speaker = NULL;
    }
    char directory[PATH_MAX];
    *settings = *fresh;
    settings_data_directory(settings, directory);
    keeper_move(keeper_of(app), directory, settings_period(settings));
    cabinet_set_options(app->cabinet, &settings->cabinet);
}

static void change_from_menu(struct app *app, const struct request *request)
{
    struct settings fresh = *app->settings;
    if (request->kind == REQUEST_SETTING)
        settings_override(&fresh, request->section, request->key, request->value);
    else
        settings_load_file(&fresh, app->settings->config_dir);
    keeper_save_overrides(keeper_of(app), settings_format_overrides(&fresh));
    apply_settings(app, &fresh);
}

static void carry_out(struct app *app, const struct request *request)
{
    const struct round_result *round = &request->round;
    switch (request->kind) {
    case REQUEST_SOUND:
        speaker_play(speaker_of(app), request->sound, request->pitch);
        break;
    case REQUEST_SETTING:
    case REQUEST_FORGET_SETTINGS:
        change_from_menu(app, request);
        break;
    case REQUEST_LEAVE:
        app->leaving = true;
        break;
    case REQUEST_SAVE_ROUND:
        app->plays++;
        log_line(LOG_TRACE, "round: score %d, catches %d, reversals %d, by %s, %s", round->score,
                 round->catches, round->reversals, device_kind_name(round->device),
                 game_end_name(round->end));
        /* fall through */
    default:
        keeper_submit(keeper_of(app), request);
    }
}

static void carry_out_requests(struct app *app)
{
    for (struct request request; cabinet_next_request(app->cabinet, &request);)
        carry_out(app, &request);
    if (app->screen != cabinet_screen(app->cabinet)) {
        app->screen = cabinet_screen(app->cabinet);
        log_line(LOG_TRACE, "screen: %s", screen_name_text(app->screen));
        app->listening = false;
    }
    if (cabinet_is_listening(app->cabinet) && !app->listening)
        log_line(LOG_TRACE, "listening: %s", screen_name_text(app->screen));
    app->listening = cabinet_is_listening(app->cabinet);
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
    renderer_destroy(app->renderer);
    cabinet_destroy(app->cabinet);
    standings_finish(&app->standings);
    free(app);
}

void app_show(struct app *app, int width, int height, int mounting)
{
    int rotation = app->settings->display.rotation;
    if (rotation == ROTATION_AUTO)
        rotation = mounting;
    int across = rotation_swaps_axes(rotation) ? height : width;
    int down = rotation_swaps_axes(rotation) ? width : height;
    renderer_destroy(app->renderer);
    app->renderer = must_have(renderer_create(across, down, rotation));
    cabinet_show(app->cabinet, across, down, rotation);
}

void app_hide(struct app *app)
{
    cabinet_hide(app->cabinet);
}

void app_input(struct app *app, struct device_event event)
{
    micros now = clock_now();
    if (!app->first_input)
        app->first_input = now;
    cabinet_input(app->cabinet, event, now);
    carry_out_requests(app);
}

bool app_frame(struct app *app)
{
    cabinet_advance(app->cabinet, clock_now());
    carry_out_requests(app);
    cabinet_draw(app->cabinet, &app->scene);
    return renderer_update(app->renderer, &app->scene);
}

void app_poll(struct app *app)
{
    struct keeper_news news;
    speaker_of(app); /* so that the device is open before the first sound */
    keeper_poll(keeper_of(app), &news);
    app->storage_problem = news.problem;
    if (news.has_standings) {
        cabinet_set_standings(app->cabinet, &news.standings);
        standings_finish(&app->standings);
        app->standings = news.standings;
    }
    while (news.rounds_stored-- > 0)
        cabinet_round_stored(app->cabinet);
    cabinet_restore_coins(app->cabinet, news.coins_restored);
    if (news.calibrate)
        cabinet_calibrate(app->cabinet);
    carry_out_requests(app);

    /* A busy cabinet goes from the table straight to the next round, and never reaches attract. */
    if (app->reload_wanted && (app->screen == SCREEN_ATTRACT || app->screen == SCREEN_BLANK ||
                               app->screen == SCREEN_TABLE)) {
        struct settings fresh;
        app->reload_wanted = false;
        settings_load(&fresh, app->settings->config_dir);
        apply_settings(app, &fresh);
        log_line(LOG_NOTE, "the settings have been read again");
    }
}
