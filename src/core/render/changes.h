/* Compares each scene with the one before, to find the pixels that differ. */
#pragma once

#include "damage.h"
#include "shapes.h"
#include "text_line.h"

/* An item of the scene, worked out for painting. Its areas are on the panel, and clipped. */
struct mark {
    uint64_t hash;
    struct area bounds;
    struct area solid; /* nothing shows through here */
    bool sparse;       /* a shape that leaves most of its bounds empty */
    union {
        struct shape shape;
        struct text_setting setting;
    };
};

struct marks {
    int count;
    struct mark all[SCENE_ITEM_LIMIT];
};

struct changes {
    struct panel panel;
    argb background;
    uint64_t picture;         /* counts the scenes that differed from the one before */
    struct marks marks[2];    /* by the parity of picture */
    struct damage damages[3]; /* by picture modulo 3; the spare one is filled next */
    uint16_t lookup[8192];    /* an old mark's index, by its hash; stale entries do no harm */
};

/* The struct must be zeroed. */
bool changes_init(struct changes *changes, struct panel panel);
void changes_finish(struct changes *changes);

/* False, and no new picture, if the scene looks the same as the last. */
bool changes_update(struct changes *changes, const struct scene *scene, struct font *font);

/* One for each item of the last scene. */
static inline const struct marks *changes_marks(const struct changes *changes)
{
    return &changes->marks[changes->picture % 2];
}

/* What the last picture changed, or with an age of 1, the picture before it. */
static inline const struct damage *changes_damage(const struct changes *changes, int age)
{
    return &changes->damages[(changes->picture - age) % 3];
}
