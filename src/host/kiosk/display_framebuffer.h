/* For display.c: the firmware's framebuffer, which stands in while no KMS card has the screen. */
#pragma once

#include "display.h"

/*
 * After a search for a card has had this outcome. These two leave the error as it is, unless there
 * is a framebuffer that should be used and cannot be.
 */
bool display_could_open_framebuffer(enum kms_outcome outcome, struct error *error);
bool display_open_framebuffer(struct display *display, enum kms_outcome outcome,
                              struct error *error);

/* False once it has gone, or a card has news. It looks only now and then. */
bool display_framebuffer_holds(struct display *display);

/* Paints the renderer's scene, and writes what changed. If that fails, it may raise a fault. */
bool display_write_framebuffer(struct display *display);
