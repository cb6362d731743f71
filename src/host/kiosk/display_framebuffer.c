#include "display_framebuffer.h"

#include "display_card.h"

#include <catchcourt/os/clock.h>
#include <catchcourt/os/memory.h>

#include <errno.h>
#include <string.h>

#define LOOK_EVERY MS(500) /* udev may not be there to say that a card has come */

/*
 * A KMS driver removes the firmware's framebuffer from its own card. So one that is left beside a
 * card with no monitor is on the card that has no driver.
 */
bool display_wants_framebuffer(bool card_is_held)
{
    struct error name;
    enum kms_outputs outputs = graphics_kms_outputs();
    return outputs == OUTPUTS_NONE ||
           (outputs == OUTPUTS_UNPLUGGED && !card_is_held && graphics_find_driverless(&name));
}

static bool take(struct fbdev *fbdev, enum kms_outcome outcome, struct error *error)
{
    return fbdev_find(fbdev) && display_wants_framebuffer(outcome == KMS_HELD) &&
           fbdev_examine(fbdev, error) && fbdev_take(fbdev, error);
}

bool display_could_open_framebuffer(enum kms_outcome outcome, struct error *error)
{
    struct fbdev fbdev;
    bool taken = take(&fbdev, outcome, error);
    fbdev_release(&fbdev);
    return taken;
}

bool display_open_framebuffer(struct display *display, enum kms_outcome outcome,
                              struct error *error)
{
    struct framebuffer *framebuffer = &display->framebuffer;
    const struct fbdev *fbdev = &framebuffer->device;
    const struct fbdev_layout *layout = &fbdev->layout;
    struct display_mode_request mode = display->settings->display.mode;
    framebuffer->outputs = graphics_kms_outputs();
    if (!take(&framebuffer->device, outcome, error))
        return false;
    surface_init(&framebuffer->picture, PIXELS_XRGB8888, layout->width, layout->height);
    must_have(framebuffer->picture.pixels);
    framebuffer->look_at = clock_now() + LOOK_EVERY;
    if (mode.width && (mode.width != layout->width || mode.height != layout->height))
        log_line(LOG_WARN,
                 "the firmware's framebuffer cannot change to [display] mode, so it shows %dx%d",
                 layout->width, layout->height);
    log_line(LOG_TRACE, "display: %s %s %dx%d, %d bits, pitch %d", fbdev->path, fbdev->driver,
             layout->width, layout->height, 8 * layout->pixel_bytes, layout->pitch);
    display->state = DISPLAY_FRAMEBUFFER;
    display->waking_until = 0;
    pacer_init(&display->pacer, SECONDS(1) / FRAMEBUFFER_HERTZ, 0, clock_now());
    int rotation = kms_boot_rotation("");
    display_show_on(display, &framebuffer->picture, rotation ? rotation : fbdev_console_rotation(),
                    (float)layout->width / (float)layout->height);
    return true;
}

bool display_framebuffer_holds(struct display *display)
{
    struct framebuffer *framebuffer = &display->framebuffer;
    if (clock_now() < framebuffer->look_at)
        return true;
    framebuffer->look_at = clock_now() + LOOK_EVERY;
    bool there = fbdev_begin_frame(&framebuffer->device);
    fbdev_end_frame(&framebuffer->device);
    return there && graphics_kms_outputs() == framebuffer->outputs;
}

bool display_write_framebuffer(struct display *display)
{
    struct fbdev *fbdev = &display->framebuffer.device;
    struct surface *picture = &display->framebuffer.picture;
    bool stretched = display_paint(display, picture);
    int count;
    const struct area *areas = renderer_painted(display->renderer, &count);

    bool there = fbdev_begin_frame(fbdev), written = there;
    for (int i = 0; i < count && written; i++)
        written = fbdev_write(fbdev, picture,
                              stretched ? stretcher_area(&display->stretcher, areas[i], picture)
                                        : areas[i]);
    int errnum = errno;
    fbdev_end_frame(fbdev);
    if (there && !written && errnum != ENODEV) {
        struct error error;
        error_set(&error, "no display: cannot write to %s: %s", fbdev->path, strerror(errnum));
        fault_raise(&display->fault, error.text);
    }
    return written;
}
