/* For display.c: opening a card with a route, painting on it, and giving it up. */
#pragma once

#include "display.h"

#include <catchcourt/kiosk/display_request.h>

/* Takes over the route's card, even if it fails. */
bool display_open_card(struct display *display, const struct kms_route *route,
                       sd_event_io_handler_t readable, struct error *error);

/* Or the framebuffer. Whatever went wrong, the way back starts from the search. */
void display_close_card(struct display *display);

/* Begins afresh with a renderer, and tells the client. The settings overrule the last two. */
void display_show_on(struct display *display, const struct surface *screen, int own_rotation,
                     float own_shape);

/* Brings the surface up to the renderer's scene. True if that went through the stretcher. */
bool display_paint(struct display *display, struct surface *screen);

/* As display_show_on, for the open card. */
void display_start_showing(struct display *display);

/* The route's mode does not work. The next search takes a smaller one. */
void display_step_down(struct display *display, const struct kms_route *route);
