/*
 * Keeps the app's picture on a KMS screen: finds one, paces the frames, and gets the picture back
 * when the monitor, the card or the driver lets it down.
 */
#pragma once

#include <catchcourt/app/app.h>
#include <catchcourt/app/pacer.h>
#include <catchcourt/hardware/hotplug.h>
#include <catchcourt/input/devices.h>
#include <catchcourt/kms/kms_output.h>
#include <catchcourt/os/log.h>

struct display {
    struct app *app;
    struct devices *devices;
    sd_event *loop;
    sd_event_source *timer, *card_source;
    struct hotplug hotplug;

    enum { DISPLAY_AWAY, DISPLAY_SEARCHING, DISPLAY_OPEN } state;
    struct kms_output output;
    struct pacer pacer;
    bool probe;           /* the next search asks the hardware */
    bool replugged;       /* a hotplug event has not been looked into yet */
    bool owes_frame;      /* present even if the scene has not changed */
    bool held;            /* the app is hidden until a frame gets through */
    micros waiting_since; /* for a frame to get through since the card was opened; or 0 */
    micros frozen_since;  /* the same, across modesets */
    struct fault fault;
    struct frame_figures figures;
    micros input_shown; /* when the oldest input in the pending frame came; or 0 */
};

/* Opens the card of a screen that can be had now, and leaves the screen as it is. */
bool display_find(const struct display_settings *settings, struct kms_route *route,
                  struct problem *problem);

/* Starts away. Ends the loop with status 1 if the picture stays frozen whatever is tried. */
bool display_start(struct display *display, struct app *app, struct devices *devices,
                   sd_event *loop, struct udev *udev);
void display_finish(struct display *display);

/* Takes over what display_find found, and shows the first picture before it returns. */
void display_light(struct display *display, const struct kms_route *route);

/* Lets go of the card while another console is in front, and looks for a screen again. */
void display_leave(struct display *display);
void display_return(struct display *display);

/* A few words, such as "HDMI-A-1 1920x1080@60". */
void display_describe(const struct display *display, char *text, size_t size);
