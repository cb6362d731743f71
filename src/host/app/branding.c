#include "branding.h"

#include <catchcourt/look/branding.h>

void branding_follow_settings(struct branding *branding, const struct settings *settings,
                              bool afresh)
{
    const struct theme_files *named = &settings->theme;
    if (!branding->loader && branding->width &&
        (named->logo[0] || named->slides[0] || named->font[0]))
        branding->loader = artwork_loader_create(branding->yielding);
    if (!branding->loader)
        return;
    struct artwork_files files = artwork_files_of(settings);
    struct picture_frames frames =
        picture_frames_for(&settings->cabinet, branding->width, branding->height);
    artwork_loader_order(branding->loader, &files, &frames, afresh);
}

void branding_follow_screen(struct branding *branding, const struct settings *settings, int width,
                            int height)
{
    if (width == branding->width && height == branding->height)
        return;
    branding->width = width;
    branding->height = height;
    branding_follow_settings(branding, settings, false);
}

void branding_hand_over(struct branding *branding, struct cabinet *cabinet)
{
    if (branding->loader && artwork_loader_collect(branding->loader, &branding->artwork))
        cabinet_set_artwork(cabinet, &branding->artwork);
}

void branding_finish(struct branding *branding)
{
    artwork_loader_destroy(branding->loader);
    artwork_finish(&branding->artwork);
}
