#include "display_card.h"
#include "display_framebuffer.h"

#include <catchcourt/console/console.h>
#include <catchcourt/os/clock.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define SEARCH_EVERY MS(500)
#define LOOK_WHILE_BLANK MS(100)
#define TIME_TO_WAKE SECONDS(3) /* for a monitor that has slept */
#define WAIT_FOR_A_DRIVER SECONDS(10)

/* How long a frame may fail to get through before each step is taken. */
#define HOLD_THE_GAME MS(250)
#define REOPEN_THE_CARD SECONDS(1)
#define GIVE_UP SECONDS(10)

enum { MUCH_OF_THE_SCREEN = 6 }; /* one part in so many */

bool display_find(const struct settings *settings, struct kms_route *route, struct error *error)
{
    struct kms_request request = display_request_of(settings);
    enum kms_outcome outcome = kms_route_find(route, &request, true, error);
    if (outcome == KMS_FOUND)
        return true;
    route->card = -1;
    /* A framebuffer has no master. Only a console in graphics mode keeps others from drawing. */
    return display_could_open_framebuffer(outcome, error) &&
           (console_is_free() ||
            error_set(error, "the firmware's framebuffer can be used only from a text console; "
                             "switch to one with Ctrl-Alt-F3, and log in there"));
}

static void wake_at(struct display *display, micros moment)
{
    display->client.wake_at(display->client.context, moment);
}

static void average_in(micros *average, micros sample)
{
    *average = *average ? *average + (sample - *average) / 32 : sample;
}

static void note_shown(struct display *display)
{
    const struct kms_output *output = display->output;
    const struct pacer *pacer = &display->pacer;
    bool late =
        !display->eager && pacer_shown(&display->pacer, output->flipped, output->counts_refreshes);
    if (late)
        log_line(LOG_TRACE, "late frame: %s took %d us", display->repainted ? "a repaint" : "it",
                 (int)(pacer->committed - pacer->start));
    display->figures.shown++;
    display->figures.missed += late;
    if (display->input_shown)
        average_in(&display->figures.latency, output->flipped - display->input_shown);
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
        display_start_showing(display);
    if (!display->proved && display->pixel_limit)
        log_line(LOG_WARN, "%dx%d did not work, so a smaller mode is shown",
                 display->output->route.first_choice.hdisplay,
                 display->output->route.first_choice.vdisplay);
    display->proved = true;
    note_shown(display);
    /* The other buffer needs the same, and there is time for it now. */
    if (display->repainted && !display->stretcher.picture.pixels && !display->owes_frame)
        renderer_paint(display->renderer, kms_output_back(display->output));
    wake_at(display, display->eager ? 0 : pacer_plan(&display->pacer, clock_now()));
    return 0;
}

/* At a boot, the framebuffer would be taken away again at once. */
static bool awaits_driver(const struct display *display)
{
    return clock_now() < display->started + WAIT_FOR_A_DRIVER &&
           graphics_kms_outputs() == OUTPUTS_NONE && graphics_driver_may_come();
}

/* From here to display_present, a time that is returned is when to be woken. */
static micros search(struct display *display)
{
    struct kms_route route;
    struct error error;
    struct kms_request request = display_request_of(display->settings);
    int limit = request.pixel_limit = display->pixel_limit;
    enum kms_outcome outcome = kms_route_find(&route, &request, display->probe, &error);
    display->probe = outcome != KMS_NO_MONITOR;
    if (outcome == KMS_FOUND && display_open_card(display, &route, on_card_readable, &error))
        return clock_now();
    if (outcome != KMS_FOUND && awaits_driver(display))
        return clock_now() + SEARCH_EVERY;
    if (outcome != KMS_FOUND && display_open_framebuffer(display, outcome, &error))
        return clock_now();
    display->frozen_since = 0; /* a restart would not bring a monitor back */
    if (outcome == KMS_FOUND)
        display->last_refusal = error;
    if (display->pixel_limit != limit)
        return clock_now();
    display->pixel_limit = 0; /* if there is no smaller mode, the size was not the cause */
    fault_raise(&display->fault,
                limit && outcome == KMS_NO_MONITOR ? display->last_refusal.text : error.text);
    return clock_now() + SEARCH_EVERY;
}

static micros wait_for_frame(struct display *display, micros now, int errnum)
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
        return errnum ? now + display->pacer.period : now + HOLD_THE_GAME;

    fault_raise(&display->fault,
                "the graphics driver is not showing new frames; setting the mode again");
    if (now - display->frozen_since >= GIVE_UP) {
        log_line(LOG_ERROR,
                 "the picture stays frozen after a new modeset; stopping, to start afresh");
        sd_event_exit(display->loop, 1);
    }
    display_close_card(display);
    return now;
}

static bool covers_much(const struct area *areas, int count, const struct surface *surface)
{
    int pixels = 0;
    for (const struct area *area = areas; area < areas + count; area++)
        pixels += (area->right - area->left) * (area->bottom - area->top);
    return pixels > surface->width * surface->height / MUCH_OF_THE_SCREEN;
}

static micros present(struct display *display, micros began)
{
    struct kms_output *output = display->output;
    int count;
    bool stretched = display_paint(display, kms_output_back(output));
    const struct area *damage = renderer_painted(display->renderer, &count);

    display->repainted = covers_much(damage, count, kms_output_back(output));

    /* After a failed flip, this paint's damage is not all that the screen has missed. */
    int errnum = kms_output_present(output, damage, display->owes_frame || stretched ? 0 : count);
    micros now = clock_now();

    if (output->flip_pending)
        average_in(&display->figures.cost, now - began);

    /* A modeset proves nothing until a flip has followed it. */
    display->owes_frame = errnum || !output->flip_pending;
    if (!errnum)
        pacer_committed(&display->pacer, now, display->repainted);
    if (!errnum && !output->flip_pending)
        return now;
    if (!errnum || errnum == EBUSY)
        return wait_for_frame(display, now, errnum);

    error_set(&display->last_refusal,
              "%s will not show a picture on %s: %s; if this lasts, set another [display] mode",
              output->route.card_path, output->route.connector_name, strerror(errnum));
    bool too_large = !display->proved &&
                     (errnum == ENOMEM || errnum == ENOSPC || errnum == EINVAL || errnum == ERANGE);
    if (too_large)
        display_step_down(display, &output->route);
    else
        fault_raise(&display->fault, display->last_refusal.text);
    display->frozen_since = 0;
    display_close_card(display);
    return too_large ? now : now + SEARCH_EVERY;
}

/* It has no refresh to wait for, and no way to power down: a dark frame is all that it can do. */
static micros present_on_framebuffer(struct display *display, struct frame frame, bool changed)
{
    if (!changed && !display->owes_frame)
        return frame.dark ? clock_now() + LOOK_WHILE_BLANK
                          : pacer_plan(&display->pacer, clock_now());
    if (!display_write_framebuffer(display)) {
        display_close_card(display);
        return clock_now() + SEARCH_EVERY;
    }
    micros now = clock_now();
    fault_clear(&display->fault, "the picture is back");
    display->figures.shown++;
    display->figures.missed += !display->owes_frame && now - frame.began > display->pacer.period;
    display->owes_frame = false;
    average_in(&display->figures.cost, now - frame.began);
    if (display->input_shown)
        average_in(&display->figures.latency, now - display->input_shown);
    return pacer_plan(&display->pacer, now);
}

micros display_present(struct display *display, struct frame frame)
{
    display->input_shown = display->held ? 0 : frame.oldest_input;
    if (!frame.dark)
        display->waking_until = MIN(display->waking_until, frame.began + TIME_TO_WAKE);
    bool changed = renderer_update(display->renderer, frame.scene);
    if (display->state == DISPLAY_FRAMEBUFFER)
        return present_on_framebuffer(display, frame, changed);
    display->pacer.starts_early = !frame.in_round;
    /* The black frame goes out first, for panels that cannot power down. */
    if (changed || display->owes_frame || (!frame.dark && !display->output->lit))
        return present(display, frame.began);
    if (!frame.dark)
        return pacer_plan(&display->pacer, clock_now());
    if (display->output->lit)
        kms_output_power_off(display->output);
    display->waking_until = NEVER;
    return clock_now() + LOOK_WHILE_BLANK;
}

/* Some monitors say that they have gone soon after they sleep. Answering would light them again. */
static void follow_hotplug(struct display *display)
{
    bool open = display->state == DISPLAY_OPEN;
    if (!display->replugged || (open && clock_now() < display->waking_until))
        return;
    display->replugged = false;
    display->probe = true;
    if (open && !kms_route_holds(&display->output->route, display_request_of(display->settings))) {
        display_close_card(display);
        display->pixel_limit = 0;
    }
}

bool display_poll(struct display *display, micros *again)
{
    follow_hotplug(display);
    if (display->state == DISPLAY_FRAMEBUFFER && !display_framebuffer_holds(display))
        display_close_card(display);
    if (display->state == DISPLAY_AWAY)
        *again = NEVER;
    else if (display->state == DISPLAY_SEARCHING)
        *again = search(display);
    else if (display->state == DISPLAY_OPEN && display->output->flip_pending)
        *again = wait_for_frame(display, clock_now(), 0);
    else
        return true;
    return false;
}

/* Events come in bursts; display_poll looks into them once. */
void display_look_again(struct display *display)
{
    display->replugged = true;
    if (display->state == DISPLAY_SEARCHING)
        wake_at(display, 0);
}

static void on_hotplug(void *context, struct udev_device *device)
{
    struct display *display = context;
    (void)device;
    display_look_again(display);
    display->client.replugged(display->client.context);
}

bool display_start(struct display *display, const struct settings *settings,
                   struct display_client client, sd_event *loop, struct udev *udev)
{
    *display = (struct display){.settings = settings,
                                .client = client,
                                .loop = loop,
                                .started = clock_now(),
                                .eager = getenv("CATCHCOURT_DRAW_AFTER_FLIP"),
                                .hotplug = {.changed = on_hotplug, .context = display}};
    return hotplug_start(&display->hotplug, loop, udev, "drm");
}

void display_light(struct display *display, const struct kms_route *route)
{
    struct error error;
    bool lit = route->card >= 0 ? display_open_card(display, route, on_card_readable, &error)
                                : !awaits_driver(display) &&
                                      display_open_framebuffer(display, KMS_NO_CARD, &error);
    if (!lit)
        display_return(display); /* the search meets the same error, and deals with it */
}

void display_finish(struct display *display)
{
    if (display->state == DISPLAY_OPEN || display->state == DISPLAY_FRAMEBUFFER)
        display_close_card(display);
    hotplug_finish(&display->hotplug);
    renderer_destroy(display->renderer);
    display->renderer = NULL;
    stretcher_finish(&display->stretcher);
}

void display_leave(struct display *display)
{
    display_close_card(display);
    display->state = DISPLAY_AWAY;
    display->frozen_since = 0;
}

void display_return(struct display *display)
{
    display_close_card(display);
    display->pixel_limit = 0;
    wake_at(display, 0);
}
