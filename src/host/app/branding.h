/* Keeps the cabinet in the venue's pictures and font. A venue that has none costs no thread. */
#pragma once

#include <catchcourt/cabinet/cabinet.h>
#include <catchcourt/theme/artwork_loader.h>

/* Zero it to start. */
struct branding {
    bool yielding;     /* see picture_file_read */
    int width, height; /* of the screen, once there is one */
    struct artwork_loader *loader;
    struct artwork artwork;
};

/* With `afresh`, files are read again though their names have not changed. */
void branding_follow_settings(struct branding *branding, const struct settings *settings,
                              bool afresh);
void branding_follow_screen(struct branding *branding, const struct settings *settings, int width,
                            int height);

/* Call it only just before drawing: it frees what the last scene borrowed. */
void branding_hand_over(struct branding *branding, struct cabinet *cabinet);

void branding_finish(struct branding *branding);
