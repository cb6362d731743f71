/*
 * A framebuffer device that is no KMS card's: most often the screen that the firmware set up.
 *
 * It is never mapped, and is open only while a frame is written. A KMS driver that loads takes its
 * memory over. A mapping would go on writing there, and an open descriptor keeps the memory
 * reserved, on which some drivers give up.
 */
#pragma once

#include <catchcourt/fbdev/fbdev_layout.h>
#include <catchcourt/render/area.h>
#include <catchcourt/render/surface.h>

struct fbdev {
    char name[16], path[32]; /* "fb0" and "/dev/fb0" */
    char driver[sizeof(struct fb_fix_screeninfo){0}.id + 1];
    struct fbdev_layout layout;
    int lock, descriptor; /* each -1 unless it is held */
};

/* Sets the name and the path, and opens nothing. False if there is none. */
bool fbdev_find(struct fbdev *fbdev);

/* Learns the driver and the layout. It disturbs nobody. */
bool fbdev_examine(struct fbdev *fbdev, struct error *error);

/* Keeps other copies of the game off it, until fbdev_release. */
bool fbdev_take(struct fbdev *fbdev, struct error *error);
void fbdev_release(struct fbdev *fbdev);

/* False if it has gone, or is no longer as it was examined. Call fbdev_end_frame either way. */
bool fbdev_begin_frame(struct fbdev *fbdev);
void fbdev_end_frame(struct fbdev *fbdev);

/* Copies an area of an XRGB8888 picture of its size. False, with errno set, if it fails. */
bool fbdev_write(const struct fbdev *fbdev, const struct surface *picture, struct area area);

/* How far, clockwise, the kernel turns the text console: for a panel that it knows, or as told. */
int fbdev_console_rotation(void);
