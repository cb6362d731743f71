#include <catchcourt/render/renderer.h>

#include <catchcourt/base/hash.h>
#include <catchcourt/render/damage.h>
#include <catchcourt/render/shapes.h>
#include <catchcourt/render/text.h>

#include <stdlib.h>
#include <string.h>

enum { LOOKUP_SLOTS = 8192 };

/* All that is kept of an item from one frame to the next. */
struct mark {
    uint64_t hash;
    struct area bounds;
    struct text_setting setting;
};

struct frame {
    int count;
    struct mark marks[SCENE_ITEM_LIMIT];
};

struct renderer {
    struct canvas canvas;
    struct shapes shapes;
    struct font *font;
    const struct scene *scene;
    argb background;

    uint64_t picture;         /* counts the scenes that differed from the one before */
    struct frame frames[2];   /* by the parity of picture */
    struct damage changes[3]; /* by picture modulo 3; the spare one is being filled */
    struct damage repaint;
    uint16_t lookup[LOOKUP_SLOTS]; /* an old mark's index, by its hash; stale entries do no harm */

    int painted_count;
    struct area painted[SCREEN_SIDE_LIMIT / BAND_ROWS * BAND_AREAS];
};

struct renderer *renderer_create(int width, int height, int rotation)
{
    struct renderer *renderer = calloc(1, sizeof *renderer);
    if (renderer && canvas_init(&renderer->canvas, width, height, rotation) &&
        shapes_init(&renderer->shapes, width) && (renderer->font = font_create()))
        return renderer;
    renderer_destroy(renderer);
    return NULL;
}

void renderer_destroy(struct renderer *renderer)
{
    if (!renderer)
        return;
    font_destroy(renderer->font);
    shapes_finish(&renderer->shapes);
    canvas_finish(&renderer->canvas);
    free(renderer);
}

static struct area whole_picture(const struct renderer *renderer)
{
    return (struct area){0, 0, renderer->canvas.width, renderer->canvas.height};
}

static uint64_t hash_item(const struct scene *scene, struct item item)
{
    const char *text = item.kind == ITEM_TEXT ? scene->text + item.text : "";
    uint64_t hash = hash_bytes(HASH_START, text, strlen(text)), words[sizeof item / 8];
    _Static_assert(sizeof words == sizeof item, "an item is hashed eight bytes at a time");
    item.text = 0;
    memcpy(words, &item, sizeof words);
    for (int i = 0; i < COUNT(words); i++) {
        hash = (hash ^ words[i]) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 32;
    }
    return hash;
}

static struct mark mark_item(struct renderer *renderer, const struct item *item, uint64_t hash)
{
    struct mark mark = {hash};
    if (item->kind == ITEM_TEXT) {
        mark.setting = text_set(renderer->font, item, renderer->scene->text + item->text);
        mark.bounds = mark.setting.bounds;
    } else {
        mark.bounds = shape_bounds(item);
    }
    mark.bounds =
        area_common(area_common(mark.bounds, area_of_box(item->clip)), whole_picture(renderer));
    return mark;
}

/* The index of an old mark with this hash, at or after `first`, or -1. */
static int find_old(const struct renderer *renderer, const struct frame *old, int first,
                    uint64_t hash)
{
    if (first < old->count && old->marks[first].hash == hash)
        return first;
    int index = renderer->lookup[hash % LOOKUP_SLOTS];
    return index >= first && index < old->count && old->marks[index].hash == hash ? index : -1;
}

/* Items that are in both scenes, and in the same order, need no paint. All others are damage. */
bool renderer_update(struct renderer *renderer, const struct scene *scene)
{
    const struct frame *old = &renderer->frames[renderer->picture % 2];
    struct frame *new = &renderer->frames[(renderer->picture + 1) % 2];
    struct damage *damage = &renderer->changes[(renderer->picture + 1) % 3];
    damage_clear(damage, renderer->canvas.height);
    renderer->scene = scene;

    bool changed = renderer->picture == 0 || scene->background != renderer->background;
    if (changed)
        damage_add(damage, whole_picture(renderer));
    renderer->background = scene->background;

    for (int i = 0; i < old->count; i++)
        renderer->lookup[old->marks[i].hash % LOOKUP_SLOTS] = (uint16_t)i;
    int next_old = 0, kept = 0;
    for (new->count = 0; new->count < scene->count; new->count++) {
        const struct item *item = &scene->items[new->count];
        struct mark *mark = &new->marks[new->count];
        uint64_t hash = hash_item(scene, *item);
        int same = find_old(renderer, old, next_old, hash);
        if (same < 0) {
            *mark = mark_item(renderer, item, hash);
            damage_add(damage, mark->bounds);
            continue;
        }
        while (next_old < same)
            damage_add(damage, old->marks[next_old++].bounds);
        *mark = old->marks[next_old++];
        kept++;
    }
    while (next_old < old->count)
        damage_add(damage, old->marks[next_old++].bounds);

    changed |= kept != old->count || kept != new->count;
    renderer->picture += changed;
    return changed;
}

static void paint_area(struct renderer *renderer, struct area area, const uint16_t *items,
                       int count)
{
    const struct scene *scene = renderer->scene;
    const struct mark *marks = renderer->frames[renderer->picture % 2].marks;

    /* Nothing shows from under the topmost item that fills the area. */
    int first = count - 1;
    while (first >= 0 && !(area_covers(marks[items[first]].bounds, area) &&
                           shape_fills(&scene->items[items[first]], area)))
        first--;
    if (first < 0)
        canvas_fill(&renderer->canvas, area, scene->background);

    for (int i = MAX(first, 0); i < count; i++) {
        const struct item *item = &scene->items[items[i]];
        const struct mark *mark = &marks[items[i]];
        struct area part = area_common(mark->bounds, area);
        if (area_is_empty(part))
            continue;
        if (item->kind == ITEM_TEXT)
            text_paint(renderer->font, &renderer->canvas, &mark->setting, scene->text + item->text,
                       item->colour, part);
        else
            shape_paint(&renderer->shapes, &renderer->canvas, item, part);
    }
}

static void paint_band(struct renderer *renderer, int index, struct surface *surface)
{
    const struct damage_band *band = &renderer->repaint.bands[index];
    const struct frame *frame = &renderer->frames[renderer->picture % 2];
    int top = renderer->canvas.top = index * BAND_ROWS, count = 0;
    uint16_t items[SCENE_ITEM_LIMIT];
    for (int i = 0; i < frame->count; i++) {
        if (frame->marks[i].bounds.top < top + BAND_ROWS && frame->marks[i].bounds.bottom > top)
            items[count++] = (uint16_t)i;
    }
    for (int i = 0; i < band->count; i++) {
        paint_area(renderer, band->areas[i], items, count);
        renderer->painted[renderer->painted_count++] =
            canvas_copy_out(&renderer->canvas, band->areas[i], surface);
    }
}

void renderer_paint(struct renderer *renderer, struct surface *surface)
{
    damage_clear(&renderer->repaint, renderer->canvas.height);
    if (surface->frame == 0 || renderer->picture - surface->frame > 2) {
        damage_add(&renderer->repaint, whole_picture(renderer));
    } else {
        for (uint64_t picture = surface->frame + 1; picture <= renderer->picture; picture++)
            damage_add_all(&renderer->repaint, &renderer->changes[picture % 3]);
    }

    renderer->painted_count = 0;
    for (int i = 0; i < renderer->repaint.band_count; i++) {
        if (renderer->repaint.bands[i].count > 0)
            paint_band(renderer, i, surface);
    }
    surface->frame = renderer->picture;
}

const struct area *renderer_painted(const struct renderer *renderer, int *count)
{
    *count = renderer->painted_count;
    return renderer->painted;
}
