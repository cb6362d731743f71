#include "frame_loop.h"

#include <catchcourt/os/clock.h>

static void wake_at(void *context, micros moment)
{
    struct frame_loop *frames = context;
    sd_event_source_set_time(frames->timer, moment);
    sd_event_source_set_enabled(frames->timer, moment == NEVER ? SD_EVENT_OFF : SD_EVENT_ONESHOT);
}

static void on_shown(void *context, int width, int height, int rotation)
{
    struct frame_loop *frames = context;
    frames->oldest_input = 0;
    app_show(frames->app, width, height, rotation);
    const struct kms_output *output = frames->display->output;
    struct monitor_mark monitor = {0};
    if (output)
        monitor = (struct monitor_mark){output->route.monitor_model, output->route.port};
    app_set_monitor(frames->app, monitor);
}

static void on_stuck(void *context)
{
    struct frame_loop *frames = context;
    app_end_round(frames->app);
}

static void on_hidden(void *context)
{
    struct frame_loop *frames = context;
    app_hide(frames->app);
}

static void on_replugged(void *context)
{
    struct frame_loop *frames = context;
    if (frames->side)
        side_display_look_again(frames->side);
}

static void on_closing(void *context)
{
    struct frame_loop *frames = context;
    app_feed(frames->app, NULL);
    side_display_stop(frames->side);
    frames->side = NULL;
}

void frame_loop_poll_side(struct frame_loop *frames)
{
    const struct display *display = frames->display;
    const struct cabinet_options *options = &display->settings->cabinet;
    if (!frames->side && cabinet_wants_board_monitor(options) && display->state == DISPLAY_OPEN &&
        display->proved) {
        struct second_monitor *show = second_monitor_create();
        app_feed(frames->app, show);
        frames->side = side_display_start(&display->output->route, options->board_monitor, show);
    }
    if (frames->side)
        side_display_set_busy(frames->side, app_status(frames->app)->in_round);
}

struct display_client frame_loop_as_client(struct frame_loop *frames)
{
    return (struct display_client){.shown = on_shown,
                                   .hidden = on_hidden,
                                   .replugged = on_replugged,
                                   .closing = on_closing,
                                   .stuck = on_stuck,
                                   .wake_at = wake_at,
                                   .context = frames};
}

static struct frame make_frame(struct frame_loop *frames)
{
    struct frame frame = {.began = clock_now()};
    /* The loop may have run the timer ahead of input that was already waiting. */
    devices_read(frames->devices);
    frame.oldest_input = frames->oldest_input;
    frames->oldest_input = 0;
    app_advance(frames->app, clock_now());
    frame.scene = app_draw(frames->app);
    frame.dark = app_status(frames->app)->blank;
    frame.in_round = app_status(frames->app)->in_round;
    return frame;
}

void frame_loop_turn(struct frame_loop *frames)
{
    micros again;
    if (display_poll(frames->display, &again))
        again = display_present(frames->display, make_frame(frames));
    wake_at(frames, again);
}

static int on_timer(sd_event_source *source, uint64_t planned, void *context)
{
    (void)source, (void)planned;
    frame_loop_turn(context);
    return 0;
}

bool frame_loop_start(struct frame_loop *frames, sd_event *loop)
{
    enum { ACCURACY = 1 }; /* microsecond; the default is 250 ms */
    return sd_event_add_time(loop, &frames->timer, CLOCK_MONOTONIC, 0, ACCURACY, on_timer,
                             frames) >= 0;
}

void frame_loop_finish(struct frame_loop *frames)
{
    frames->timer = sd_event_source_disable_unref(frames->timer);
}

void frame_loop_input(struct frame_loop *frames, struct device_event event)
{
    micros now = clock_now();
    if (!frames->oldest_input)
        frames->oldest_input = now;
    app_input(frames->app, event, now);
}
