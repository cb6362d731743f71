#include "display_card.h"

#include <catchcourt/input/input_survey.h>
#include <catchcourt/os/clock.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/util/rotation.h>

#include <stdio.h>
#include <string.h>

struct kms_request display_request_of(const struct settings *settings)
{
    const struct display_settings *request = &settings->display;
    /* A framebuffer is only ever a stand-in, so naming one rules out no card. */
    bool names_framebuffer = strncmp(request->device, "/dev/fb", strlen("/dev/fb")) == 0;
    return (struct kms_request){.device = names_framebuffer ? "auto" : request->device,
                                .board = cabinet_wants_board_monitor(&settings->cabinet)
                                             ? settings->cabinet.board_monitor
                                             : NULL,
                                .connector = request->connector,
                                .width = request->mode.width,
                                .height = request->mode.height,
                                .hertz = request->mode.hertz,
                                .touch_is_built_in = survey_touch_is_built_in};
}

void display_close_card(struct display *display)
{
    display->card_source = sd_event_source_disable_unref(display->card_source);
    display->client.hidden(display->client.context);
    display->client.closing(display->client.context);
    kms_card_finish(&display->card, display->client.stuck, display->client.context);
    if (display->state == DISPLAY_FRAMEBUFFER) {
        fbdev_release(&display->framebuffer.device);
        surface_finish(&display->framebuffer.picture);
    }
    display->output = NULL;
    display->state = DISPLAY_SEARCHING;
    display->probe = true;
}

void display_show_on(struct display *display, const struct surface *screen, int own_rotation,
                     float own_shape)
{
    const struct display_settings *settings = &display->settings->display;
    struct aspect aspect = settings->aspect;
    int rotation = settings->rotation == ROTATION_AUTO ? own_rotation : settings->rotation;
    float shape = aspect.width ? (float)aspect.width / (float)aspect.height : own_shape;
    stretcher_finish(&display->stretcher);
    bool stretched = stretcher_init(&display->stretcher, screen->width, screen->height, shape);
    const struct surface *painted = stretched ? &display->stretcher.picture : screen;
    int width = rotation_swaps_axes(rotation) ? painted->height : painted->width;
    int height = rotation_swaps_axes(rotation) ? painted->width : painted->height;

    renderer_destroy(display->renderer);
    display->renderer = must_have(renderer_create(width, height, rotation));
    display->client.shown(display->client.context, width, height, rotation);
    display->owes_frame = true;
    display->held = false;
}

bool display_paint(struct display *display, struct surface *screen)
{
    bool stretched = display->stretcher.picture.pixels;
    if (stretched)
        stretcher_paint(&display->stretcher, display->renderer, screen);
    else
        renderer_paint(display->renderer, screen);
    return stretched;
}

void display_start_showing(struct display *display)
{
    struct kms_output *output = display->output;
    output->buffers[0].surface.frame = output->buffers[1].surface.frame = 0;
    display_show_on(display, kms_output_back(output), output->route.rotation,
                    output->route.glass_shape);
}

void display_step_down(struct display *display, const struct kms_route *route)
{
    display->pixel_limit = route->mode.hdisplay * route->mode.vdisplay - 1;
}

bool display_open_card(struct display *display, const struct kms_route *route,
                       sd_event_io_handler_t readable, struct error *error)
{
    kms_card_init(&display->card, route->card);
    display->output = kms_card_add_output(&display->card, route, error);
    if (!display->output || sd_event_add_io(display->loop, &display->card_source, route->card,
                                            EPOLLIN, readable, display) < 0) {
        if (display->output)
            error_set(error, "cannot watch %s", route->card_path);
        else
            display_step_down(display, route);
        kms_card_finish(&display->card, NULL, NULL);
        display->output = NULL;
        return false;
    }
    if (!route->mode_is_requested && !display->pixel_limit)
        log_line(LOG_WARN, "%s does not offer the mode in [display] mode, so it shows %dx%d",
                 route->connector_name, route->mode.hdisplay, route->mode.vdisplay);
    log_line(LOG_TRACE, "display: %s %s %dx%d, %s, %s, pitch %d", route->card_path,
             route->connector_name, route->mode.hdisplay, route->mode.vdisplay,
             kms_card_interface(&display->card),
             route->format == PIXELS_RGB565 ? "RGB565" : "XRGB8888",
             kms_output_back(display->output)->pitch);
    display->state = DISPLAY_OPEN;
    display->waiting_since = 0;
    display->proved = false;
    display->waking_until = 0;
    pacer_init(&display->pacer, kms_output_period(display->output),
               kms_output_blanking(display->output), clock_now());
    display_start_showing(display);
    return true;
}

void display_describe(const struct display *display, char *text, size_t size)
{
    const struct kms_route *route = display->output ? &display->output->route : NULL;
    if (route)
        snprintf(text, size,
                 display->pixel_limit ? "%s %dx%d@%u, stepped down from %dx%d" : "%s %dx%d@%u",
                 route->connector_name, route->mode.hdisplay, route->mode.vdisplay,
                 route->mode.vrefresh, route->first_choice.hdisplay, route->first_choice.vdisplay);
    else if (display->state == DISPLAY_FRAMEBUFFER)
        snprintf(text, size, "firmware framebuffer %dx%d@%d", display->framebuffer.picture.width,
                 display->framebuffer.picture.height, FRAMEBUFFER_HERTZ);
    else
        snprintf(text, size, "%s",
                 display->state == DISPLAY_AWAY ? "another console is in front" : "no display");
}
