#include "changes.h"

#include <catchcourt/util/hash.h>

#include <string.h>

enum { SPARSE_FROM = 80, SPARSE_ROWS = 16 };

bool changes_init(struct changes *changes, struct panel panel)
{
    struct area whole = panel_whole(panel);
    changes->panel = panel;
    for (int i = 0; i < COUNT(changes->damages); i++) {
        if (!damage_init(&changes->damages[i], whole.right, whole.bottom))
            return false;
    }
    return true;
}

void changes_finish(struct changes *changes)
{
    for (int i = 0; i < COUNT(changes->damages); i++)
        damage_finish(&changes->damages[i]);
}

static uint64_t hash_content(const struct scene *scene, const struct item *item)
{
    if (item->kind == ITEM_PICTURE)
        return scene->pictures[item->picture]->id;
    const char *text = scene->text + item->text, *partner = scene->text + item->partner;
    uint64_t hash = hash_bytes(HASH_START + (scene->typeface ? scene->typeface->id : 0), text,
                               strlen(text) + 1);
    return partner == text ? hash : hash_bytes(hash, partner, strlen(partner));
}

static uint64_t hash_item(const struct scene *scene, const struct item *item)
{
    enum { HASHED = offsetof(struct item, text) };
    _Static_assert(HASHED + sizeof item->picture == sizeof *item, "all but the offsets counts");
    uint64_t hash = item->kind < ITEM_TEXT ? 0 : hash_content(scene, item);
    /* The words overlap at the end, so that each is one whole load. */
#pragma GCC unroll 8
    for (size_t at = 0; at < HASHED; at += sizeof hash) {
        uint64_t word;
        memcpy(&word, (const char *)item + MIN(at, HASHED - sizeof word), sizeof word);
        hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 32;
    }
    return hash;
}

static void mark_item(struct mark *mark, const struct scene *scene, const struct item *item,
                      struct panel panel, struct font *font)
{
    struct area clip = area_common(panel_area(panel, area_of_box(item->clip)), panel_whole(panel));
    mark->solid = (struct area){0};
    mark->sparse = false;
    if (item->kind == ITEM_TEXT) {
        mark->setting = text_set(font, scene, item);
        mark->bounds = area_common(panel_area(panel, mark->setting.bounds), clip);
        return;
    }
    if (item->kind == ITEM_PICTURE) {
        mark->bounds = area_common(panel_area(panel, area_of_box(item->box)), clip);
        return;
    }
    mark->shape = shape_of(item, panel);
    mark->bounds = area_common(shape_bounds(&mark->shape), clip);
    mark->sparse = (item->kind == ITEM_LINE || item->outline > 0) &&
                   mark->bounds.right - mark->bounds.left > SPARSE_FROM;
    if (item->colour >> 24 == 0xff)
        mark->solid = area_common(shape_core(&mark->shape), clip);
}

/* Most of a large ring's or a slanted line's bounds is empty. */
static void add_damage(struct damage *damage, const struct mark *mark)
{
    struct area bounds = mark->bounds;
    if (!mark->sparse) {
        damage_add(damage, bounds);
        return;
    }
    for (int top = bounds.top; top < bounds.bottom; top += SPARSE_ROWS) {
        struct area parts[2];
        coverage_narrow(
            &mark->shape,
            (struct area){bounds.left, top, bounds.right, MIN(top + SPARSE_ROWS, bounds.bottom)},
            parts);
        damage_add(damage, parts[0]);
        damage_add(damage, parts[1]);
    }
}

/* The index of an old mark with this hash, at or after `first`, or -1. */
static int find_old(const struct changes *changes, int first, uint64_t hash)
{
    const struct marks *old = changes_marks(changes);
    if (first < old->count && old->all[first].hash == hash)
        return first;
    int index = changes->lookup[hash % COUNT(changes->lookup)];
    return index >= first && index < old->count && old->all[index].hash == hash ? index : -1;
}

/* Items that are in both scenes, and in the same order, need no paint. All others are damage. */
bool changes_update(struct changes *changes, const struct scene *scene, struct font *font)
{
    const struct marks *old = changes_marks(changes);
    struct marks *new = &changes->marks[(changes->picture + 1) % 2];
    struct damage *damage = &changes->damages[(changes->picture + 1) % 3];
    damage_clear(damage);

    bool changed = changes->picture == 0 || scene->background != changes->background;
    if (changed)
        damage_add(damage, panel_whole(changes->panel));
    changes->background = scene->background;

    for (int i = 0; i < old->count; i++)
        changes->lookup[old->all[i].hash % COUNT(changes->lookup)] = (uint16_t)i;
    int next_old = 0, kept = 0;
    new->count = scene->count;
    for (int i = 0; i < scene->count; i++) {
        struct mark *mark = &new->all[i];
        mark->hash = hash_item(scene, &scene->items[i]);
        int same = find_old(changes, next_old, mark->hash);
        if (same < 0) {
            mark_item(mark, scene, &scene->items[i], changes->panel, font);
            add_damage(damage, mark);
            continue;
        }
        while (next_old < same)
            add_damage(damage, &old->all[next_old++]);
        *mark = old->all[next_old++];
        kept++;
    }
    while (next_old < old->count)
        add_damage(damage, &old->all[next_old++]);

    changed |= kept != old->count || kept != new->count;
    changes->picture += changed;
    return changed;
}
