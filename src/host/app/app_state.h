/* The app's insides, for app.c and app_requests.c. */
#pragma once

#include "branding.h"
#include "disk_worker.h"
#include "helper.h"

#include <catchcourt/app/app.h>
#include <catchcourt/audio/speaker.h>

struct app {
    struct settings *settings;
    struct cabinet *cabinet;
    struct disk_worker *disk; /* NULL until first used, as is the speaker */
    struct speaker *speaker;
    struct branding branding;
    struct helper helper;
    struct second_monitor *second_monitor; /* borrowed; or NULL */
    struct monitor_mark monitor;
    struct standings standings; /* owns the replays that the cabinet borrows */
    struct app_status status;
    enum screen_name screen; /* as last logged */
    bool listening, has_standings;
    int overrides_given, overrides_saved; /* to the disk worker; they differ while some wait */
    bool overrides_changed;               /* by another program; they are read once none wait */
    bool reload_wanted, display_changed;
    struct scene scene;
};

/* The two threads start on first use: their own start-up would delay the first picture. */
struct disk_worker *app_disk_worker(struct app *app);
struct speaker *app_speaker(struct app *app);

void app_apply_settings(struct app *app, const struct settings *fresh, bool reloaded);
void app_show_board_code(struct app *app);
void app_show_sound_outputs(struct app *app);

/* Call it after each call into the cabinet. */
void app_carry_out_requests(struct app *app);
