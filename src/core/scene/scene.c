#include <catchcourt/scene/scene.h>

#include <catchcourt/util/box.h>
#include <catchcourt/util/numbers.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Motion that is too fine to see then causes no repaint. */
static float to_subpixel(float value)
{
    return (float)(int)(value * SCENE_SUBPIXELS + (value < 0 ? -0.5F : 0.5F)) / SCENE_SUBPIXELS;
}

static inline __attribute__((always_inline)) void add(struct scene *scene, struct item item)
{
    item.colour = palette_colour(scene->palette, item.colour);
    bool empty = item.kind != ITEM_LINE && (item.box.width <= 0 || item.box.height <= 0);
    if (scene->count == SCENE_ITEM_LIMIT || item.colour >> 24 == 0 || empty)
        return;
    item.box = (struct box){to_subpixel(item.box.x), to_subpixel(item.box.y),
                            to_subpixel(item.box.width), to_subpixel(item.box.height)};
    item.clip = scene->clip;
    scene->items[scene->count++] = item;
}

void scene_begin(struct scene *scene, int width, int height, const struct palette *palette,
                 const struct typeface *typeface)
{
    scene->width = width;
    scene->height = height;
    scene->palette = palette;
    scene->typeface = typeface;
    scene_clear(scene, COLOUR_PANEL);
}

void scene_clear(struct scene *scene, tint background)
{
    scene->background = palette_colour(scene->palette, background);
    scene->count = scene->text_used = scene->picture_count = 0;
    scene_unclip(scene);
}

void scene_clip(struct scene *scene, struct box box)
{
    scene->clip = box_snap(box);
}

void scene_unclip(struct scene *scene)
{
    scene->clip = (struct box){0, 0, scene->width, scene->height};
}

void scene_box(struct scene *scene, struct box box, float radius, tint colour)
{
    add(scene, (struct item){.kind = ITEM_BOX, .colour = colour, .box = box, .radius = radius});
}

void scene_frame(struct scene *scene, struct box box, float radius, float outline, tint colour)
{
    if (outline > 0)
        add(scene, (struct item){.kind = ITEM_BOX,
                                 .colour = colour,
                                 .box = box,
                                 .radius = radius,
                                 .outline = outline});
}

void scene_disc(struct scene *scene, struct point centre, float radius, tint colour)
{
    scene_box(scene, box_around(centre, 2 * radius, 2 * radius), radius, colour);
}

void scene_ring(struct scene *scene, struct point centre, float radius, float outline, tint colour)
{
    scene_frame(scene, box_around(centre, 2 * radius, 2 * radius), radius, outline, colour);
}

void scene_line(struct scene *scene, struct point from, struct point to, float radius, tint colour)
{
    struct box span = {from.x, from.y, to.x - from.x, to.y - from.y};
    add(scene, (struct item){.kind = ITEM_LINE, .colour = colour, .box = span, .radius = radius});
}

void scene_text(struct scene *scene, struct box box, enum align align, tint colour,
                const char *format, ...)
{
    int room = SCENE_TEXT_BYTES - scene->text_used;
    char *text = scene->text + scene->text_used;
    int length;
    va_list arguments;
    va_start(arguments, format);
    /* Most texts are whole phrases, and printf would take a tenth of a small frame over them. */
    if (strcmp(format, "%s") == 0) {
        const char *end = memccpy(text, va_arg(arguments, const char *), '\0', room);
        length = end ? (int)(end - text) - 1 : room;
    } else {
        length = vsnprintf(text, room, format, arguments);
    }
    va_end(arguments);
    if (length <= 0 || length >= room)
        return;
    add(scene, (struct item){.kind = ITEM_TEXT,
                             .colour = colour,
                             .box = box,
                             .align = align,
                             .text = scene->text_used,
                             .partner = scene->text_used});
    scene->text_used += length + 1;
}

void scene_two_lines(struct scene *scene, struct box box, enum align align, tint upper, tint lower,
                     const char *text, const char *space)
{
    struct item *lines = scene->items + scene->count;
    scene_text(scene, box_rows(box, 0, 0.5F), align, upper, "%.*s", (int)(space - text), text);
    scene_text(scene, box_rows(box, 0.5F, 1), align, lower, "%s", space + 1);
    if (scene->items + scene->count == lines + 2) {
        lines[0].partner = lines[1].text;
        lines[1].partner = lines[0].text;
    }
}

void scene_picture(struct scene *scene, struct point corner, const struct picture *picture)
{
    if (scene->picture_count == SCENE_PICTURE_LIMIT)
        return;
    struct box box = {nearest_whole(corner.x), nearest_whole(corner.y), picture->width,
                      picture->height};
    add(scene, (struct item){.kind = ITEM_PICTURE, .box = box, .picture = scene->picture_count});
    scene->pictures[scene->picture_count++] = picture;
}
