/*
 * Keeps a picture on a KMS screen, or else on the firmware's framebuffer: finds one, paints and
 * paces the frames, and gets the picture back when the monitor, the card or the driver lets it
 * down. It knows nothing of the game.
 */
#pragma once

#include <catchcourt/app/pacer.h>
#include <catchcourt/fbdev/fbdev.h>
#include <catchcourt/hardware/graphics_cards.h>
#include <catchcourt/hardware/hotplug.h>
#include <catchcourt/kms/kms_card.h>
#include <catchcourt/model/frame_figures.h>
#include <catchcourt/os/log.h>
#include <catchcourt/render/stretcher.h>
#include <catchcourt/settings/settings.h>

#define NEVER INT64_MAX

/* Whoever supplies the frames. */
struct display_client {
    /* Scenes of this upright size can be seen from now on, or cannot. */
    void (*shown)(void *context, int width, int height, int rotation);
    void (*hidden)(void *context);
    /* A plug has moved; and the card is about to close, so whatever shares it must let go. */
    void (*replugged)(void *context);
    void (*closing)(void *context);
    /* The driver has hung, and may take the process with it: keep what can be kept. */
    void (*stuck)(void *context);
    /* display_poll is next wanted at this moment, whatever was said before. */
    void (*wake_at)(void *context, micros moment);
    void *context;
};

enum { FRAMEBUFFER_HERTZ = 60 }; /* the firmware does not tell the real rate */

struct framebuffer {
    struct fbdev device;
    struct surface picture;   /* painted first, so that the device is open only for the copying */
    enum kms_outputs outputs; /* as they were when it was chosen */
    micros look_at;
};

struct display {
    const struct settings *settings;
    struct display_client client;
    sd_event *loop;
    sd_event_source *card_source;
    struct hotplug hotplug;

    enum { DISPLAY_AWAY, DISPLAY_SEARCHING, DISPLAY_OPEN, DISPLAY_FRAMEBUFFER } state;
    struct kms_card card;
    struct kms_output *output; /* the card's, while it is open */
    struct framebuffer framebuffer;
    micros started;
    struct renderer *renderer;
    struct stretcher stretcher; /* zeroed if the pixels are square */
    struct pacer pacer;
    bool eager;      /* for the benchmark: no pacer, and each frame straight after the flip */
    bool proved;     /* a flip has completed in this mode */
    int pixel_limit; /* since a larger mode failed; or 0 */
    struct error last_refusal; /* of a mode */
    micros waking_until;       /* hotplug waits until then */
    bool probe;                /* the next search asks the hardware */
    bool replugged;            /* a hotplug event has not been looked into yet */
    bool repainted;            /* the last frame changed much of the screen */
    bool owes_frame;           /* present even if the scene has not changed */
    bool held;                 /* hidden until a frame gets through */
    micros waiting_since;      /* for a frame to get through since the card was opened; or 0 */
    micros frozen_since;       /* the same, across modesets */
    struct fault fault;
    struct frame_figures figures;
    micros input_shown; /* the pending frame's oldest_input */
};

struct frame {
    const struct scene *scene;
    bool dark;           /* the screen may be switched off once it shows this */
    bool in_round;       /* only then is a quick answer worth the risk of a late frame */
    micros began;        /* when the work on it started */
    micros oldest_input; /* when the first input that it answers came; or 0 */
};

/*
 * Finds a monitor and opens its card, without changing what it shows. If it finds the framebuffer
 * instead, the route's card is -1.
 */
bool display_find(const struct settings *settings, struct kms_route *route, struct error *error);

/* Starts away. Ends the loop with status 1 if the picture stays frozen whatever is tried. */
bool display_start(struct display *display, const struct settings *settings,
                   struct display_client client, sd_event *loop, struct udev *udev);
void display_finish(struct display *display);

/* Takes over what display_find found. */
void display_light(struct display *display, const struct kms_route *route);

/* Lets go of the card while another console is in front. */
void display_leave(struct display *display);

/* Closes the card if it is open, and searches afresh: after display_leave, or for new settings. */
void display_return(struct display *display);

/* Something has changed that may make another monitor the best. */
void display_look_again(struct display *display);

/* True if it can take a frame now. If not, it works on that, and sets when to call again. */
bool display_poll(struct display *display, micros *again);

/* Returns when to call display_poll again. */
micros display_present(struct display *display, struct frame frame);

/* A few words, such as "HDMI-A-1 1920x1080@60". */
void display_describe(const struct display *display, char *text, size_t size);
