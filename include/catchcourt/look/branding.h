/* Where a venue's logo and slides go. A picture that is NULL is not drawn. */
#pragma once

#include <catchcourt/model/layout.h>
#include <catchcourt/model/options.h>
#include <catchcourt/scene/scene.h>

/* On an upright screen of this size. */
struct picture_frames picture_frames_for(const struct cabinet_options *options, int width,
                                         int height);

struct picture_frame logo_frame_in(struct box box, argb ground);

void draw_logo_beside(struct scene *scene, const struct layout *layout, const struct picture *logo);
void draw_logo_on_court(struct scene *scene, const struct layout *layout,
                        const struct picture *logo);
void draw_slide(struct scene *scene, const struct layout *layout, const struct picture *slide);
