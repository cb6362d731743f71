/* How a framebuffer lays out its pixels. Plain functions of plain data. */
#pragma once

#include <catchcourt/os/error.h>

#include <linux/fb.h>
#include <stdint.h>

struct fbdev_layout {
    int width, height;
    int first, pitch, pixel_bytes; /* `first` is the byte at which the visible part begins */
    struct fbdev_channel {
        int shift, bits;
    } red, green, blue;
};

/*
 * It takes true colour of 16, 24 or 32 bits, in any order. If it fails, the error completes a
 * sentence that begins with the device's name.
 */
bool fbdev_layout_read(struct fbdev_layout *layout, const struct fb_fix_screeninfo *fixed,
                       const struct fb_var_screeninfo *variable, struct error *error);

/*
 * Returns XRGB8888 pixels as the framebuffer wants them: in `room`, which must hold `count`, or
 * where they are if they need no change.
 */
const void *fbdev_layout_pack(const struct fbdev_layout *layout, const uint32_t *pixels, int count,
                              uint32_t *room);
