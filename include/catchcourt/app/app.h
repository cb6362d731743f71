/* The cabinet, joined to the store, the speaker and the renderer. The kiosk and the window share
 * it. */
#pragma once

#include <catchcourt/app/keeper.h>
#include <catchcourt/cabinet/cabinet.h>
#include <catchcourt/render/renderer.h>
#include <catchcourt/settings/settings.h>

struct app {
    struct settings *settings;
    struct cabinet *cabinet;
    struct renderer *renderer; /* NULL until there has been a screen */
    struct keeper *keeper;     /* NULL until first used, as is the speaker */
    struct speaker *speaker;
    struct standings standings;
    struct problem storage_problem;
    enum screen_name screen;
    bool listening;
    int plays;
    micros first_input;   /* since the last frame was drawn; or 0 */
    bool reload_wanted;   /* the owner sets it; it is carried out when nobody is playing */
    bool display_changed; /* its settings have; the owner clears it */
    bool leaving;         /* the operator has asked for a login prompt */
    struct scene scene;
};

/* The settings are borrowed, and are changed by a reload or the service menu. */
struct app *app_create(struct settings *settings);

/* Keeps the score of a round in progress. */
void app_destroy(struct app *app);

/* There is a panel of this size. `mounting` is its rotation, unless the settings give one. */
void app_show(struct app *app, int width, int height, int mounting);
void app_hide(struct app *app);

void app_input(struct app *app, struct device_event event);

/* Advances to now, and hands the scene to app->renderer. True if it needs painting. */
bool app_frame(struct app *app);

/* Takes the store's news. Call it a few times a second. */
void app_poll(struct app *app);
