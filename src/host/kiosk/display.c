#include "display.h"

#include <catchcourt/os/clock.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/util/rotation.h>

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define SEARCH_EVERY MS(500)
#define LOOK_WHILE_BLANK MS(100)

/* How long a frame may fail to get through before each step is taken. */
#define HOLD_THE_GAME MS(250)
#define REOPEN_THE_CARD SECONDS(1)
#define GIVE_UP SECONDS(10)

static struct kms_wish wish_of(const struct display_settings *settings)
{
    return (struct kms_wish){.device = settings->device,
                             .connector = settings->connector,
                             .width = settings->mode.width,
                             .height = settings->mode.height,
                             .hertz = settings->mode.hertz};
}

bool display_find(const struct display_settings *settings, struct kms_route *route,
                  struct problem *problem)
{
    struct kms_wish wish = wish_of(settings);
    return kms_route_find(route, &wish, true, problem) == KMS_FOUND;
}

static void wake_at(struct display *display, micros moment)
{
    display->client.wake_at(display->client.context, moment);
}

/* Whatever went wrong, the way back starts from the search. */
static void close_card(struct display *display)
{
    display->card_source = sd_event_source_disable_unref(display->card_source);
    kms_card_finish(&display->card);
    display->output = NULL;
    display->client.hidden(display->client.context);
    display->state = DISPLAY_SEARCHING;
    display->probe = true;
}

static void start_showing(struct display *display)
{
    struct kms_output *output = display->output;
    int rotation = display->settings->rotation;
    if (rotation == ROTATION_AUTO)
        rotation = output->route.rotation;
    const drmModeModeInfo *mode = &output->route.mode;
    int width = rotation_swaps_axes(rotation) ? mode->vdisplay : mode->hdisplay;
    int height = rotation_swaps_axes(rotation) ? mode->hdisplay : mode->vdisplay;
    renderer_destroy(display->renderer);
    display->renderer = must_have(renderer_create(width, height, rotation));
    output->buffers[0].surface.frame = output->buffers[1].surface.frame = 0;
    display->client.shown(display->client.context, width, height, rotation);
    display->owes_frame = true;
    display->held = false;
}

static void average_in(micros *average, micros sample)
{
    *average = *average ? *average + (sample - *average) / 32 : sample;
}

static int on_card_readable(sd_event_source *source, int descriptor, uint32_t events, void *context)
{
    struct display *display = context;
    bool was_pending = display->output->flip_pending;
    (void)source, (void)descriptor, (void)events;
    kms_card_read_events(&display->card);
    if (!was_pending || display->output->flip_pending)
        return 0;

    display->waiting_since = display->frozen_since = 0;
    fault_clear(&display->fault, "the picture is back");
    if (display->held)
        start_showing(display);
    micros vblank = display->output->vblank;
    display->figures.shown++;
    display->figures.missed += pacer_shown(&display->pacer, vblank);
    if (display->input_shown)
        average_in(&display->figures.latency,
                   (vblank ? vblank : clock_now()) - display->input_shown);
    wake_at(display, pacer_plan(&display->pacer, clock_now()));
    return 0;
}

static bool open_card(struct display *display, const struct kms_route *route,
                      struct problem *problem)
{
    kms_card_init(&display->card, route->card);
    display->output = kms_card_add_output(&display->card, route, problem);
    if (!display->output || sd_event_add_io(display->loop, &display->card_source, route->card,
                                            EPOLLIN, on_card_readable, display) < 0) {
        if (display->output)
            problem_set(problem, "cannot watch %s", route->card_path);
        kms_card_finish(&display->card);
        display->output = NULL;
        return false;
    }
    if (!route->mode_is_wished)
        log_line(LOG_WARN, "%s does not offer the mode in [display] mode, so it shows %dx%d",
                 route->connector_name, route->mode.hdisplay, route->mode.vdisplay);
    log_line(LOG_TRACE, "display: %s %s %dx%d, %s, %s, pitch %d", route->card_path,
             route->connector_name, route->mode.hdisplay, route->mode.vdisplay,
             kms_card_interface(&display->card),
             route->format == PIXELS_RGB565 ? "RGB565" : "XRGB8888",
             kms_output_back(display->output)->pitch);
    display->state = DISPLAY_OPEN;
    display->waiting_since = 0;
    pacer_init(&display->pacer, kms_output_period(display->output), clock_now());
    start_showing(display);
    return true;
}

/* This and the next three return when to be woken. */
static micros search(struct display *display)
{
    struct kms_route route;
    struct problem problem;
    struct kms_wish wish = wish_of(display->settings);
    enum kms_outcome outcome = kms_route_find(&route, &wish, display->probe, &problem);
    display->probe = outcome != KMS_NO_MONITOR;
    if (outcome == KMS_FOUND && open_card(display, &route, &problem))
        return clock_now();
    display->frozen_since = 0; /* a restart would not bring a monitor back */
    fault_raise(&display->fault, problem.text);
    return clock_now() + SEARCH_EVERY;
}

static micros wait_for_frame(struct display *display, micros now, int error)
{
    if (!display->waiting_since)
        display->waiting_since = now;
    if (!display->frozen_since)
        display->frozen_since = now;
    micros waited = now - display->waiting_since;
    if (waited >= HOLD_THE_GAME && !display->held) {
        display->client.hidden(display->client.context);
        display->held = true;
    }
    if (waited < REOPEN_THE_CARD)
        return error ? now + display->pacer.period : now + HOLD_THE_GAME;

    fault_raise(&display->fault,
                "the graphics driver is not showing new frames; setting the mode again");
    if (now - display->frozen_since >= GIVE_UP) {
        log_line(LOG_ERROR,
                 "the picture stays frozen after a new modeset; stopping, to start afresh");
        sd_event_exit(display->loop, 1);
    }
    close_card(display);
    return now;
}

static micros present(struct display *display, micros began)
{
    struct kms_output *output = display->output;
    int count;
    renderer_paint(display->renderer, kms_output_back(output));
    const struct area *damage = renderer_painted(display->renderer, &count);
    /* After a failed flip, this paint's damage is not all that the screen has missed. */
    int error = kms_output_present(output, damage, display->owes_frame ? 0 : count);
    micros now = clock_now();

    if (output->flip_pending)
        average_in(&display->figures.cost, now - began);

    /* A modeset proves nothing until a flip has followed it. */
    display->owes_frame = error || !output->flip_pending;
    if (!error)
        pacer_committed(&display->pacer, now);
    if (!error && !output->flip_pending)
        return now;
    if (!error || error == EBUSY)
        return wait_for_frame(display, now, error);

    struct problem problem;
    problem_set(&problem,
                "%s will not show a picture on %s: %s; if this lasts, set another "
                "[display] mode",
                output->route.card_path, output->route.connector_name, strerror(error));
    fault_raise(&display->fault, problem.text);
    display->frozen_since = 0;
    close_card(display);
    return now + SEARCH_EVERY;
}

micros display_present(struct display *display, struct frame frame)
{
    display->input_shown = display->held ? 0 : frame.oldest_input;
    bool changed = renderer_update(display->renderer, frame.scene);
    /* The black frame goes out first, for panels that cannot power down. */
    if (changed || display->owes_frame || (!frame.dark && !display->output->lit))
        return present(display, frame.began);
    if (!frame.dark)
        return pacer_plan(&display->pacer, clock_now());
    if (display->output->lit)
        kms_output_power_off(display->output);
    return clock_now() + LOOK_WHILE_BLANK;
}

bool display_tend(struct display *display, micros *again)
{
    struct kms_wish wish = wish_of(display->settings);
    if (display->replugged && display->state == DISPLAY_OPEN &&
        !kms_route_holds(&display->output->route, &wish))
        close_card(display);
    display->probe |= display->replugged;
    display->replugged = false;

    if (display->state == DISPLAY_AWAY)
        *again = NEVER;
    else if (display->state == DISPLAY_SEARCHING)
        *again = search(display);
    else if (display->output->flip_pending)
        *again = wait_for_frame(display, clock_now(), 0);
    else
        return true;
    return false;
}

/* Events come in bursts; display_tend looks into them once. */
static void on_hotplug(void *context, struct udev_device *device)
{
    struct display *display = context;
    (void)device;
    display->replugged = true;
    wake_at(display, 0);
}

bool display_start(struct display *display, const struct display_settings *settings,
                   struct display_client client, sd_event *loop, struct udev *udev)
{
    *display = (struct display){.settings = settings,
                                .client = client,
                                .loop = loop,
                                .hotplug = {.changed = on_hotplug, .context = display}};
    return hotplug_start(&display->hotplug, loop, udev, "drm");
}

void display_light(struct display *display, const struct kms_route *route)
{
    struct problem problem;
    if (!open_card(display, route, &problem))
        display_return(display); /* the search meets the same problem, and reports it */
}

void display_finish(struct display *display)
{
    if (display->state == DISPLAY_OPEN)
        close_card(display);
    hotplug_finish(&display->hotplug);
    renderer_destroy(display->renderer);
    display->renderer = NULL;
}

void display_leave(struct display *display)
{
    close_card(display);
    display->state = DISPLAY_AWAY;
    display->frozen_since = 0;
}

void display_return(struct display *display)
{
    close_card(display);
    wake_at(display, 0);
}

void display_describe(const struct display *display, char *text, size_t size)
{
    const struct kms_route *route = display->output ? &display->output->route : NULL;
    if (route)
        snprintf(text, size, "%s %dx%d@%u", route->connector_name, route->mode.hdisplay,
                 route->mode.vdisplay, route->mode.vrefresh);
    else
        snprintf(text, size, "%s",
                 display->state == DISPLAY_AWAY ? "another console is in front" : "no display");
}
