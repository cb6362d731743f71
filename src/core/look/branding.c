#include <catchcourt/look/branding.h>

#include <catchcourt/look/arrange.h>

static struct box title_box(const struct layout *layout)
{
    return box_snap(box_columns(box_rows(layout->court, 0.05F, 0.6F), 0.06F, 0.94F));
}

/* Around a logo, for the plate that it may need. */
static float padding(struct box box)
{
    return ceilf(fminf(box.width, box.height) * 0.06F);
}

static struct picture_frame frame_in(struct box box, argb ground)
{
    return (struct picture_frame){
        .width = MAX((int)box.width, 1), .height = MAX((int)box.height, 1), .ground = ground};
}

struct picture_frame logo_frame_in(struct box box, argb ground)
{
    return frame_in(box_inset(box, padding(box)), ground);
}

struct picture_frames picture_frames_for(const struct cabinet_options *options, int width,
                                         int height)
{
    struct layout_request request = {.width = width,
                                     .height = height,
                                     .percent_free = options->margin,
                                     .low = options->reach == REACH_LOW};
    struct layout plain = layout_for(request);
    request.with_logo = true;
    struct layout single = layout_for(request);
    request.for_two = true;
    argb panel = options->colours.of[COLOUR_PANEL];
    plain.slide.height = fminf(plain.slide.height, single.slide.height);
    return (struct picture_frames){{
        [PICTURE_TITLE_LOGO] = logo_frame_in(title_box(&single), options->colours.of[COLOUR_COURT]),
        [PICTURE_LOGO] = logo_frame_in(single.logo, panel),
        [PICTURE_DUEL_LOGO] = logo_frame_in(layout_for(request).logo, panel),
        [PICTURE_SLIDE] = frame_in(plain.slide, panel),
    }};
}

/* The clip is for one that was read for a larger screen, until the next arrives. */
static void draw_within(struct scene *scene, struct box box, const struct picture *picture,
                        tint ground)
{
    if (!picture)
        return;
    struct box place = box_snap(box_around(box_centre(box), picture->width, picture->height));
    scene_clip(scene, box);
    if (picture->needs_plate)
        scene_box(scene, box_inset(place, -padding(box)), 0, ink_on(ground));
    scene_picture(scene, (struct point){place.x, place.y}, picture);
    scene_unclip(scene);
}

void draw_logo_beside(struct scene *scene, const struct layout *layout, const struct picture *logo)
{
    draw_within(scene, layout->logo, logo, COLOUR_PANEL);
}

void draw_logo_on_court(struct scene *scene, const struct layout *layout,
                        const struct picture *logo)
{
    draw_within(scene, title_box(layout), logo, COLOUR_COURT);
}

void draw_slide(struct scene *scene, const struct layout *layout, const struct picture *slide)
{
    draw_within(scene, layout->slide, slide, COLOUR_PANEL);
}
