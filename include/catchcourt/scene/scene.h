/*
 * What is on the screen, as plain data: a list of shapes and texts, painted first to last.
 * Coordinates are pixels of the upright picture, kept to a quarter of a pixel. A scene is built
 * anew for every frame; the renderer works out what changed.
 */
#pragma once

#include <catchcourt/palette/palette.h>
#include <catchcourt/scene/artwork.h>
#include <catchcourt/util/box.h>

#include <stdbool.h>
#include <stdint.h>

enum {
    SCENE_ITEM_LIMIT = 2560, /* 1,024 balls, each with an effect, and the rest of a screen */
    SCENE_TEXT_BYTES = 8192,
    SCENE_SUBPIXELS = 4,
    SCENE_PICTURE_LIMIT = 4,
};

enum item_kind { ITEM_BOX, ITEM_LINE, ITEM_TEXT, ITEM_PICTURE };

struct item {
    enum item_kind kind;
    argb colour;
    struct box box; /* a line runs from (x, y) to (x + width, y + height) */
    float radius;   /* of a box's corners, or of a line's round pen */
    float outline;  /* a box is hollow, with a wall this thick; 0 fills it */
    struct box clip;
    enum align align;
    union {
        struct {
            uint16_t text, partner;
        };           /* offsets into the scene's text; the two lines share one size */
        int picture; /* an index into the scene's pictures */
    };
};

struct scene {
    int width, height;
    const struct palette *palette;
    const struct typeface *typeface; /* NULL for the built-in type alone */
    argb background;
    struct box clip; /* applies to the items added from now on */
    int count, text_used, picture_count;
    const struct picture *pictures[SCENE_PICTURE_LIMIT];
    struct item items[SCENE_ITEM_LIMIT];
    char text[SCENE_TEXT_BYTES];
};

/* The palette, the typeface and any pictures are borrowed until the scene has been painted. */
void scene_begin(struct scene *scene, int width, int height, const struct palette *palette,
                 const struct typeface *typeface);

/* Takes everything out. A scene begins on COLOUR_PANEL. */
void scene_clear(struct scene *scene, tint background);

void scene_clip(struct scene *scene, struct box box);
void scene_unclip(struct scene *scene);

/* Each adds one item, unless it would be invisible or the scene is full. */
void scene_box(struct scene *scene, struct box box, float radius, tint colour);
void scene_frame(struct scene *scene, struct box box, float radius, float outline, tint colour);
void scene_disc(struct scene *scene, struct point centre, float radius, tint colour);
void scene_ring(struct scene *scene, struct point centre, float radius, float outline, tint colour);
void scene_line(struct scene *scene, struct point from, struct point to, float radius, tint colour);

/*
 * One line of UTF-8, which never leaves its box: capitals are TEXT_CAP_SHARE of the box's height,
 * and smaller if the line would be too wide. So layout needs no font.
 */
#define TEXT_CAP_SHARE 0.64F
__attribute__((format(printf, 5, 6))) void scene_text(struct scene *scene, struct box box,
                                                      enum align align, tint colour,
                                                      const char *format, ...);

/* The text before `space` in the box's upper half and the rest in the lower, at one size. */
void scene_two_lines(struct scene *scene, struct box box, enum align align, tint upper, tint lower,
                     const char *text, const char *space);

/* Pixel for pixel, with its top left corner there. */
void scene_picture(struct scene *scene, struct point corner, const struct picture *picture);
