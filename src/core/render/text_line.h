/* Sets one line of text in its box.  */
#pragma once

#include "canvas.h"
#include "font.h"

#include <catchcourt/scene/scene.h>

struct text_setting {
    int size;           /* of a capital, after any shrinking; 0 if nothing fits */
    int left, baseline; /* where the pen starts */
    struct area bounds;
};

struct text_setting text_set(struct font *font, const struct scene *scene, const struct item *item);

/* The setting is upright, and the part is on the panel. */
void text_paint(struct font *font, struct canvas *canvas, struct panel panel,
                const struct text_setting *setting, const char *text, argb colour,
                struct area part);
