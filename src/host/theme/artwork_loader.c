#include <catchcourt/theme/artwork_loader.h>

#include <catchcourt/os/memory.h>
#include <catchcourt/os/worker.h>

#include <stdlib.h>
#include <string.h>

/* A folder with no slide to show is looked at again after this. */
#define RETRY_SLIDES SECONDS(60)

/* In the order that they are read. */
enum part { PART_FONT, PART_LOGO, PART_SLIDE, PART_COUNT };

/* All but `reading`, which is the thread's own, is under the lock. */
struct artwork_loader {
    struct worker worker;
    struct artwork_files files;
    struct picture_frames frames;
    bool begins_afresh, wanted[PART_COUNT], done[PART_COUNT];
    struct artwork ready;
    struct artwork_reading reading;
};

static void swap_part(struct artwork *a, struct artwork *b, enum part part)
{
    struct artwork was = *a;
    if (part == PART_FONT) {
        a->typeface = b->typeface;
        b->typeface = was.typeface;
    }
    for (enum picture_use use = 0; use < PICTURE_USES; use++) {
        if (part == (use == PICTURE_SLIDE ? PART_SLIDE : PART_LOGO)) {
            a->pictures[use] = b->pictures[use];
            b->pictures[use] = was.pictures[use];
        }
    }
}

/* Called with the lock, which it lets go of meanwhile. True if a slide is still owed. */
static bool read_part(struct artwork_loader *loader, enum part part)
{
    static void (*const readers[PART_COUNT])(struct artwork_reading *, struct artwork *) = {
        artwork_read_font, artwork_read_logo, artwork_read_slide};
    struct artwork_reading *reading = &loader->reading;
    struct artwork fresh = {0};
    if (loader->begins_afresh)
        *reading = (struct artwork_reading){.files = loader->files, .yielding = reading->yielding};
    reading->frames = loader->frames;
    loader->begins_afresh = loader->wanted[part] = false;
    worker_unlock(&loader->worker);

    readers[part](reading, &fresh);

    bool slide_owed =
        part == PART_SLIDE && reading->files.slides[0] && !fresh.pictures[PICTURE_SLIDE];

    worker_lock(&loader->worker);
    swap_part(&loader->ready, &fresh, part);
    loader->done[part] = true;
    artwork_finish(&fresh);
    return slide_owed;
}

static void *run(void *context)
{
    struct artwork_loader *loader = context;
    bool slide_owed = false;
    micros retry_at = 0;
    worker_lock(&loader->worker);
    while (!loader->worker.stopping) {
        enum part part = 0;
        loader->wanted[PART_SLIDE] |= slide_owed && clock_now() >= retry_at;
        while (part < PART_COUNT && !loader->wanted[part])
            part++;
        if (part == PART_COUNT) {
            worker_wait(&loader->worker, clock_now() + RETRY_SLIDES);
        } else {
            slide_owed = read_part(loader, part);
            retry_at = clock_now() + RETRY_SLIDES;
        }
    }
    worker_unlock(&loader->worker);
    return NULL;
}

struct artwork_loader *artwork_loader_create(bool yielding)
{
    struct artwork_loader *loader = must_have(calloc(1, sizeof *loader));
    loader->reading.yielding = yielding;
    worker_start(&loader->worker, "artwork", run, loader);
    return loader;
}

void artwork_loader_destroy(struct artwork_loader *loader)
{
    if (loader && worker_stop(&loader->worker, SECONDS(1))) {
        artwork_finish(&loader->ready);
        free(loader);
    }
}

void artwork_loader_order(struct artwork_loader *loader, const struct artwork_files *files,
                          const struct picture_frames *frames, bool afresh)
{
    worker_lock(&loader->worker);
    afresh |= memcmp(files, &loader->files, sizeof *files) != 0;
    bool resized = afresh || memcmp(frames, &loader->frames, sizeof *frames) != 0;
    loader->files = *files;
    loader->frames = *frames;
    loader->begins_afresh |= afresh;
    loader->wanted[PART_FONT] |= afresh;
    loader->wanted[PART_LOGO] |= resized;
    loader->wanted[PART_SLIDE] |= resized;
    worker_wake(&loader->worker);
    worker_unlock(&loader->worker);
}

void artwork_loader_next_slide(struct artwork_loader *loader)
{
    worker_lock(&loader->worker);
    loader->wanted[PART_SLIDE] |= !loader->ready.pictures[PICTURE_SLIDE];
    loader->done[PART_SLIDE] = true;
    worker_wake(&loader->worker);
    worker_unlock(&loader->worker);
}

bool artwork_loader_collect(struct artwork_loader *loader, struct artwork *artwork)
{
    struct artwork old = {0};
    bool changed = false;
    worker_lock(&loader->worker);
    for (enum part part = 0; part < PART_COUNT; part++) {
        if (loader->done[part]) {
            swap_part(&old, artwork, part);
            swap_part(artwork, &loader->ready, part);
            loader->done[part] = false;
            changed = true;
        }
    }
    worker_unlock(&loader->worker);
    artwork_finish(&old);
    return changed;
}
