#include <catchcourt/app/app.h>

#include "app_state.h"

#include <catchcourt/os/clock.h>
#include <catchcourt/os/log.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/pictures/qr_encode.h>

#include <stdlib.h>

struct app *app_create(struct settings *settings, bool paced)
{
    struct app *app = must_have(calloc(1, sizeof *app));
    app->settings = settings;
    app->branding.yielding = paced;
    app->cabinet = must_have(cabinet_create(&settings->cabinet, random_u64()));
    cabinet_set_wall_clock(app->cabinet, wall_clock_at(time(NULL)));
    app_show_board_code(app);
    helper_start(&app->helper, app->cabinet);
    return app;
}

void app_end_round(struct app *app)
{
    cabinet_interrupt(app->cabinet, SCREEN_ATTRACT);
    app_carry_out_requests(app);
}

void app_destroy(struct app *app)
{
    if (!app)
        return;
    cabinet_stop(app->cabinet);
    app_carry_out_requests(app);
    if (app->disk)
        disk_worker_destroy(app->disk);
    speaker_destroy(app->speaker);
    helper_finish(&app->helper);
    cabinet_destroy(app->cabinet);
    branding_finish(&app->branding);
    standings_finish(&app->standings);
    free(app);
}

void app_show(struct app *app, int width, int height, int rotation)
{
    cabinet_show(app->cabinet, width, height, rotation);
    branding_follow_screen(&app->branding, app->settings, width, height);
}

void app_set_has_controls(struct app *app, bool has_controls)
{
    cabinet_set_has_controls(app->cabinet, has_controls);
}

void app_set_monitor(struct app *app, struct monitor_mark monitor)
{
    app->monitor = monitor;
    if (app->speaker)
        speaker_set_picture(app->speaker, monitor);
}

void app_feed(struct app *app, struct second_monitor *show)
{
    app->second_monitor = show;
    if (show)
        second_monitor_set_settings(show, app->settings, true);
    if (show && app->has_standings)
        second_monitor_set_standings(show, &app->standings);
}

void app_hide(struct app *app)
{
    cabinet_hide(app->cabinet);
}

void app_input(struct app *app, struct device_event event, micros now)
{
    cabinet_input(app->cabinet, event, now);
    app_carry_out_requests(app);
}

void app_advance(struct app *app, micros now)
{
    cabinet_advance(app->cabinet, now);
    app_carry_out_requests(app);
}

const struct scene *app_draw(struct app *app)
{
    branding_hand_over(&app->branding, app->cabinet);
    cabinet_draw(app->cabinet, &app->scene);
    return &app->scene;
}

/* The link is made anew each time, since the machine may get its address while it is shown. */
static void show_phones(struct app *app, const struct pairing_news *news)
{
    const struct endpoint *listen = &app->settings->admin_listen;
    struct phones phones = {.has_page = listen->port, .paired = news->phones, .offer = OFFER_TAKEN};
    if (app->screen == SCREEN_PAIR && news->code.text[0]) {
        phones.link = qr_code_for_text(pairing_link(listen, news->code.text).text);
        phones.offer = phones.link.side ? OFFER_OPEN : OFFER_NO_NETWORK;
    }
    cabinet_set_phones(app->cabinet, &phones);
}

bool app_poll(struct app *app)
{
    struct disk_worker_news news;
    app_speaker(app); /* so that the device is open before the first sound */
    disk_worker_poll(app_disk_worker(app), &news);
    app->status.storage_error = news.error;
    if (news.has_standings) {
        cabinet_set_standings(app->cabinet, &news.standings);
        standings_finish(&app->standings);
        app->standings = news.standings;
        app->has_standings = true;
        if (app->second_monitor)
            second_monitor_set_standings(app->second_monitor, &app->standings);
    }
    while (news.rounds_stored-- > 0)
        cabinet_round_stored(app->cabinet);
    while (news.edits_done-- > 0)
        cabinet_edit_done(app->cabinet, news.edit_failure.text);
    app->overrides_saved = news.overrides_saved;
    cabinet_set_wall_clock(app->cabinet, wall_clock_at(time(NULL)));
    cabinet_restore_coins(app->cabinet, news.coins_restored);
    if (news.calibrate || news.assign)
        cabinet_interrupt(app->cabinet, news.assign ? SCREEN_ASSIGN : SCREEN_CALIBRATE);
    if (app->screen == SCREEN_LOOK)
        app_show_sound_outputs(app);
    if (app->screen == SCREEN_SERVICE || app->screen == SCREEN_PHONE || app->screen == SCREEN_PAIR)
        show_phones(app, &news.pairing);
    app->overrides_changed |= news.overrides_changed;
    if (app->overrides_changed && app->overrides_saved == app->overrides_given) {
        app->overrides_changed = false;
        app->reload_wanted = true;
    }
    helper_poll(&app->helper, app->cabinet,
                app->standings.contest.phase == CONTEST_ON ||
                    app->standings.next_contest.phase == CONTEST_SOON);
    app_carry_out_requests(app);

    /* A busy cabinet goes from the table straight to the next round, and never reaches attract. */
    if (app->reload_wanted && (app->screen == SCREEN_ATTRACT || app->screen == SCREEN_BLANK ||
                               app->screen == SCREEN_TABLE || app->screen == SCREEN_VERDICT)) {
        struct settings fresh;
        app->reload_wanted = false;
        if (app->overrides_saved == app->overrides_given)
            settings_load(&fresh, app->settings->config_dir);
        else
            settings_load_with(&fresh, app->settings->config_dir, app->settings);
        app_apply_settings(app, &fresh, true);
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
