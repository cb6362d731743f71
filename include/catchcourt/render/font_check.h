/* Asks what the renderer could draw with a venue's font, without drawing it. */
#pragma once

#include <catchcourt/scene/artwork.h>

struct font;

/* The typeface may be NULL, and is borrowed. Returns NULL if it is no font that can be used. */
struct font *font_create_for_checks(const struct typeface *typeface);
void font_destroy(struct font *font);

/* In the venue's font, or in a built-in one. */
bool font_has(struct font *font, int32_t letter);
