#include <catchcourt/kiosk/kiosk.h>

#include "frame_loop.h"

#include <catchcourt/console/console.h>
#include <catchcourt/input/devices.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/util/numbers.h>

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

#define CHORES_EVERY MS(200)

/* The unit knows this exit status, and does not restart after it. */
enum { LEFT_TO_LOGIN = 3 };

struct kiosk {
    struct settings *settings;
    bool as_service, running;
    sd_event *loop;
    struct udev *udev;
    struct app *app;
    struct console console;
    struct devices devices;
    struct display display;
    struct frame_loop frames;
    char ignored_devices[SETTING_BYTES]; /* as the devices were opened with */
    struct fault input_fault;
    char status[1024];
};

static void deliver(void *context, struct device_event event)
{
    struct kiosk *kiosk = context;
    if ((event.kind == INPUT_ARRIVED || event.kind == INPUT_GONE) &&
        event.device_kind == DEVICE_TOUCH && kiosk->running)
        display_look_again(&kiosk->display);
    frame_loop_input(&kiosk->frames, event);
}

/* A remote is not enough for a cabinet, but it can start a round. */
static void tell_of_controls(void *context)
{
    struct kiosk *kiosk = context;
    app_set_has_controls(kiosk->app, devices_total(&kiosk->devices) + kiosk->devices.remotes > 0);
}

static void escape(void *context)
{
    struct kiosk *kiosk = context;
    if (!kiosk->as_service)
        sd_event_exit(kiosk->loop, 0);
}

/* A monitor's description begins with its connector, such as HDMI-A-1, if it has one. */
static void copy_connector(char *connector, size_t size, const char *description)
{
    size_t length = strcspn(description, " ");
    snprintf(connector, size, "%.*s", memchr(description, '-', length) ? (int)length : 0,
             description);
}

static void update_devices(struct kiosk *kiosk)
{
    struct devices *devices = &kiosk->devices;
    char display[128];
    display_describe(&kiosk->display, display, sizeof display);
    copy_connector(devices->game_connector, sizeof devices->game_connector, display);
    copy_connector(devices->tables_connector, sizeof devices->tables_connector,
                   kiosk->frames.side ? side_display_describe(kiosk->frames.side).text : "");
    if (strcmp(kiosk->ignored_devices, kiosk->settings->ignored_devices) != 0) {
        memcpy(kiosk->ignored_devices, kiosk->settings->ignored_devices, SETTING_BYTES);
        devices_reopen(devices);
    }
}

static void watch_input(struct kiosk *kiosk)
{
    struct devices *devices = &kiosk->devices;
    struct error denial;
    if (devices_are_denied(devices, &denial))
        fault_raise(&kiosk->input_fault, denial.text);
    else if (devices_total(devices) == 0 && !devices->suspended)
        fault_raise(&kiosk->input_fault,
                    "no input device; plug in a mouse, a touchscreen or a joystick");
    else
        fault_clear(&kiosk->input_fault, "there is an input device again");
}

static void report_status(struct kiosk *kiosk)
{
    const struct error *errors[] = {&kiosk->display.fault.error, &kiosk->input_fault.error,
                                    &app_status(kiosk->app)->storage_error};
    const int *counts = kiosk->devices.counts;
    char display[128], status[sizeof kiosk->status];
    display_describe(&kiosk->display, display, sizeof display);
    snprintf(status, sizeof status, "%s; inputs: %d mouse, %d touch, %d stick, %d keys; plays: %d",
             display, counts[DEVICE_MOUSE], counts[DEVICE_TOUCH], counts[DEVICE_STICK],
             counts[DEVICE_KEYS], app_status(kiosk->app)->plays);
    if (kiosk->frames.side)
        snprintf(status + strlen(status), sizeof status - strlen(status), "; tables: %s",
                 side_display_describe(kiosk->frames.side).text);
    for (int i = 0; i < COUNT(errors); i++) {
        size_t used = strlen(status);
        if (errors[i]->text[0])
            snprintf(status + used, sizeof status - used, "; FAULT: %s", errors[i]->text);
    }
    if (strcmp(status, kiosk->status) != 0)
        sd_notifyf(0, "STATUS=%s", status);
    memcpy(kiosk->status, status, sizeof status);
}

static int on_chores(sd_event_source *source, uint64_t planned, void *context)
{
    struct kiosk *kiosk = context;
    (void)planned;
    bool display_changed = app_poll(kiosk->app);
    if (display_changed && kiosk->display.state != DISPLAY_AWAY)
        display_return(&kiosk->display);
    if (app_status(kiosk->app)->leaving)
        sd_event_exit(kiosk->loop, kiosk->as_service ? LEFT_TO_LOGIN : 0);
    app_set_figures(kiosk->app, kiosk->display.figures);
    frame_loop_poll_side(&kiosk->frames);
    update_devices(kiosk);
    watch_input(kiosk);
    report_status(kiosk);
    console_discard_input(&kiosk->console);
    sd_event_source_set_time_relative(source, CHORES_EVERY);
    return sd_event_source_set_enabled(source, SD_EVENT_ONESHOT);
}

static int on_signal(sd_event_source *source, const struct signalfd_siginfo *signal, void *context)
{
    struct kiosk *kiosk = context;
    (void)source;
    if (signal->ssi_signo == CONSOLE_LEAVING_SIGNAL) {
        display_leave(&kiosk->display);
        devices_suspend(&kiosk->devices);
        console_let_go(&kiosk->console);
    } else if (signal->ssi_signo == CONSOLE_RETURNING_SIGNAL) {
        console_take_back(&kiosk->console);
        devices_resume(&kiosk->devices);
        display_return(&kiosk->display);
    } else if (signal->ssi_signo == SIGHUP && kiosk->as_service) {
        app_ask_for_reload(kiosk->app);
    } else {
        sd_event_exit(kiosk->loop, 0);
    }
    return 0;
}

static bool start_loop(struct kiosk *kiosk)
{
    static const int signals[] = {
        SIGTERM, SIGINT, SIGQUIT, SIGHUP, CONSOLE_LEAVING_SIGNAL, CONSOLE_RETURNING_SIGNAL};
    if (sd_event_default(&kiosk->loop) < 0 || !(kiosk->udev = udev_new()))
        return false;
    for (int i = 0; i < COUNT(signals); i++) {
        if (sd_event_add_signal(kiosk->loop, NULL, signals[i] | SD_EVENT_SIGNAL_PROCMASK, on_signal,
                                kiosk) < 0)
            return false;
    }
    signal(SIGPIPE, SIG_IGN);
    signal(SIGTTOU, SIG_IGN);
    return sd_event_add_time(kiosk->loop, NULL, CLOCK_MONOTONIC, 0, MS(20), on_chores, kiosk) >=
               0 &&
           sd_event_set_watchdog(kiosk->loop, true) >= 0;
}

/* The picture comes first: finding the input devices takes longer than all the rest. */
static bool start(struct kiosk *kiosk, struct error *error)
{
    struct kms_route route;
    bool found = display_find(kiosk->settings, &route, error);
    if (!kiosk->as_service && !(found && devices_check(error)))
        return false;
    kiosk->app = app_create(kiosk->settings, true);
    tell_of_controls(kiosk);
    kiosk->frames = (struct frame_loop){
        .app = kiosk->app, .devices = &kiosk->devices, .display = &kiosk->display};
    if (!start_loop(kiosk) || !frame_loop_start(&kiosk->frames, kiosk->loop) ||
        !display_start(&kiosk->display, kiosk->settings, frame_loop_as_client(&kiosk->frames),
                       kiosk->loop, kiosk->udev))
        return error_set(error, "cannot start the event loop; is the system out of descriptors?");

    console_take(&kiosk->console, kiosk->as_service);
    bool in_front = console_in_front(&kiosk->console);
    if (in_front && found) {
        display_light(&kiosk->display, &route);
        frame_loop_turn(&kiosk->frames);
    } else if (in_front) {
        display_return(&kiosk->display);
    } else if (found) {
        close(route.card);
    }

    memcpy(kiosk->ignored_devices, kiosk->settings->ignored_devices, SETTING_BYTES);
    kiosk->devices = (struct devices){.keys = &kiosk->settings->keys,
                                      .assignment = &kiosk->settings->cabinet.assignment,
                                      .ignore = kiosk->ignored_devices,
                                      .grab = kiosk->as_service,
                                      .deliver = deliver,
                                      .escape = escape,
                                      .changed = tell_of_controls,
                                      .context = kiosk};
    if (!devices_start(&kiosk->devices, kiosk->loop, kiosk->udev, error))
        return false;
    if (!in_front)
        devices_suspend(&kiosk->devices);
    return true;
}

/*
 * The pools and stacks are mostly unused. A huge page would clear and hold 2 MB of each. So would
 * the heap, where glibc puts large blocks once one has been freed, unless its threshold is fixed.
 */
static void hold_only_touched_pages(void)
{
    prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
}

int kiosk_run(struct settings *settings)
{
    hold_only_touched_pages();
    struct kiosk *kiosk = must_have(calloc(1, sizeof *kiosk));
    struct error error;
    int status = 1;
    kiosk->settings = settings;
    kiosk->as_service = getenv("NOTIFY_SOCKET");
    if (start(kiosk, &error)) {
        /* Ready even with no monitor, so that the rest of the boot does not wait for one. */
        sd_notify(0, "READY=1");
        kiosk->running = true;
        status = sd_event_loop(kiosk->loop);
        kiosk->running = false;
        app_end_round(kiosk->app); /* before the card, whose closing may hang */
        sd_notify(0, "STOPPING=1");
    } else {
        log_line(LOG_ERROR, "%s", error.text);
    }

    devices_finish(&kiosk->devices);
    display_finish(&kiosk->display);
    frame_loop_finish(&kiosk->frames);
    console_finish(&kiosk->console);
    app_destroy(kiosk->app);
    udev_unref(kiosk->udev);
    sd_event_unref(kiosk->loop);
    free(kiosk);
    return status < 0 ? 1 : status;
}
