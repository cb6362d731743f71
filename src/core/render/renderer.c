#include <catchcourt/render/renderer.h>

#include "changes.h"
#include "picture_paint.h"

#include <stdlib.h>
#include <string.h>

enum { ITEM_WORDS = SCENE_ITEM_LIMIT / 64 };

struct renderer {
    struct canvas canvas;
    struct shapes shapes;
    struct font *font;
    struct damage everything;
    struct changes changes;
    const struct scene *scene;

    uint64_t in_band[ITEM_WORDS][BAND_LIMIT]; /* a bit for each item that reaches into the band */
    struct area *painted;
    int painted_count;
};

static bool init(struct renderer *renderer, struct panel panel)
{
    struct area whole = panel_whole(panel);
    struct damage *everything = &renderer->everything;
    if (!damage_init(everything, whole.right, whole.bottom))
        return false;
    damage_add(everything, whole);
    renderer->painted = calloc((size_t)everything->bands * everything->cells_across, sizeof whole);
    renderer->font = font_create(panel);
    return renderer->painted && renderer->font && canvas_init(&renderer->canvas, whole.right) &&
           shapes_init(&renderer->shapes, whole.right) && changes_init(&renderer->changes, panel);
}

struct renderer *renderer_create(int width, int height, int rotation)
{
    struct renderer *renderer = calloc(1, sizeof *renderer);
    if (renderer &&
        init(renderer, (struct panel){
                           .picture_width = width, .picture_height = height, .rotation = rotation}))
        return renderer;
    renderer_destroy(renderer);
    return NULL;
}

void renderer_destroy(struct renderer *renderer)
{
    if (!renderer)
        return;
    changes_finish(&renderer->changes);
    shapes_finish(&renderer->shapes);
    canvas_finish(&renderer->canvas);
    font_destroy(renderer->font);
    free(renderer->painted);
    damage_finish(&renderer->everything);
    free(renderer);
}

bool renderer_update(struct renderer *renderer, const struct scene *scene)
{
    renderer->scene = scene;
    font_use(renderer->font, scene->typeface);
    return changes_update(&renderer->changes, scene, renderer->font);
}

/* Only those that reach in between these columns. */
static void sort_into_bands(struct renderer *renderer, const struct marks *marks, int left,
                            int right)
{
    for (int word = 0; word * 64 < marks->count; word++)
        memset(renderer->in_band[word], 0, renderer->everything.bands * sizeof(uint64_t));
    for (int i = 0; i < marks->count; i++) {
        struct area bounds = marks->all[i].bounds;
        if (bounds.left >= right || bounds.right <= left || area_is_empty(bounds))
            continue;
        for (int band = bounds.top / BAND_ROWS; band * BAND_ROWS < bounds.bottom; band++)
            renderer->in_band[i / 64][band] |= UINT64_C(1) << i % 64;
    }
}

static void paint_item(struct renderer *renderer, const struct item *item, const struct mark *mark)
{
    struct canvas *canvas = &renderer->canvas;
    struct area part = area_common(mark->bounds, canvas->area);
    if (area_covers(mark->solid, part))
        canvas_fill(canvas, part, item->colour);
    else if (item->kind == ITEM_TEXT)
        text_paint(renderer->font, canvas, renderer->changes.panel, &mark->setting,
                   renderer->scene->text + item->text, item->colour, part);
    else if (item->kind == ITEM_PICTURE)
        picture_paint(canvas, renderer->changes.panel, renderer->scene->pictures[item->picture],
                      item->box, part);
    else
        shape_paint(&renderer->shapes, canvas, &mark->shape, item->colour, part);
}

static void paint_area(struct renderer *renderer, struct area area, const uint16_t *in_band,
                       int band_count)
{
    const struct mark *marks = changes_marks(&renderer->changes)->all;
    uint16_t items[SCENE_ITEM_LIMIT];
    int count = 0;
    for (int i = 0; i < band_count; i++) {
        items[count] = in_band[i];
        count += area_meets(marks[in_band[i]].bounds, area);
    }

    /* Nothing shows from under the topmost item that fills the area. */
    int first = count - 1;
    while (first >= 0 && !area_covers(marks[items[first]].solid, area))
        first--;
    const struct scene *scene = renderer->scene;

    canvas_fill(&renderer->canvas, area,
                first < 0 ? scene->background : scene->items[items[first]].colour);
    for (int i = first + 1; i < count; i++)
        paint_item(renderer, &scene->items[items[i]], &marks[items[i]]);
}

static void paint_band(struct renderer *renderer, int band, const struct area *areas,
                       int area_count, struct surface *surface)
{
    uint16_t items[SCENE_ITEM_LIMIT];
    int count = 0;
    for (int word = 0; word * 64 < renderer->scene->count; word++) {
        for (uint64_t bits = renderer->in_band[word][band]; bits; bits &= bits - 1)
            items[count++] = (uint16_t)(word * 64 + __builtin_ctzll(bits));
    }
    for (int i = 0; i < area_count; i++) {
        canvas_begin(&renderer->canvas, areas[i]);
        canvas_prefetch(&renderer->canvas, surface);
        paint_area(renderer, areas[i], items, count);
        canvas_copy_out(&renderer->canvas, surface);
    }
}

void renderer_paint(struct renderer *renderer, struct surface *surface)
{
    const struct changes *changes = &renderer->changes;
    uint64_t behind = changes->picture - surface->frame;
    const struct damage *newer = &renderer->everything, *older = newer;
    renderer->painted_count = 0;
    if (behind == 0)
        return;
    if (surface->frame != 0 && behind <= 2) {
        newer = changes_damage(changes, 0);
        older = changes_damage(changes, (int)behind - 1);
    }

    sort_into_bands(renderer, changes_marks(changes), MIN(newer->left, older->left),
                    MAX(newer->right, older->right));
    for (int band = 0; band < newer->bands; band++) {
        struct area *areas = renderer->painted + renderer->painted_count;
        int count = damage_areas(newer, older, band, areas);
        if (count > 0)
            paint_band(renderer, band, areas, count, surface);
        renderer->painted_count += count;
    }
    surface->frame = changes->picture;
}

const struct area *renderer_painted(const struct renderer *renderer, int *count)
{
    *count = renderer->painted_count;
    return renderer->painted;
}
