#include <catchcourt/app/app.h>

#include <catchcourt/base/log.h>
#include <catchcourt/base/memory.h>
#include <catchcourt/platform/speaker.h>
#include <catchcourt/scene/rotation.h>

#include <stdlib.h>

struct app *app_create(const struct settings *settings)
{
    char directory[PATH_MAX];
    settings_data_directory(settings, directory);
    struct app *app = must_have(calloc(1, sizeof *app));
    app->settings = settings;
    app->cabinet = must_have(cabinet_create(&settings->cabinet, clock_seed()));
    app->keeper = keeper_create(directory, settings_period(settings));
    app->speaker = speaker_create(settings->sound_device, settings->volume);
    return app;
}

static void carry_out_requests(struct app *app)
{
    for (struct request request; cabinet_next_request(app->cabinet, &request);) {
        if (request.kind == REQUEST_SOUND)
            speaker_play(app->speaker, request.sound, request.pitch);
        else
            keeper_submit(app->keeper, &request);

        if (request.kind == REQUEST_SAVE_ROUND) {
            app->plays++;
            log_line(LOG_TRACE, "round: score %d, catches %d, reversals %d, by %s, %s",
                     request.round.score, request.round.catches, request.round.reversals,
                     device_kind_name(request.round.device), game_end_name(request.round.end));
        }
    }
    if (app->screen != cabinet_screen(app->cabinet)) {
        app->screen = cabinet_screen(app->cabinet);
        log_line(LOG_TRACE, "screen: %s", screen_name_text(app->screen));
    }
}

void app_destroy(struct app *app)
{
    if (!app)
        return;
    cabinet_stop(app->cabinet);
    carry_out_requests(app);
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
    cabinet_input(app->cabinet, event, clock_now());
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
    keeper_poll(app->keeper, &news);
    app->storage_problem = news.problem;
    if (news.has_standings) {
        cabinet_set_standings(app->cabinet, &news.standings);
        standings_finish(&app->standings);
        app->standings = news.standings;
    }
    while (news.rounds_stored-- > 0)
        cabinet_round_stored(app->cabinet);
}
