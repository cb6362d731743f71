/* Turns scenes into pixels, repainting only what changed. Only renderer_create allocates. */
#pragma once

#include <catchcourt/render/area.h>
#include <catchcourt/render/surface.h>
#include <catchcourt/scene/scene.h>

struct renderer;

/*
 * For an upright picture of this size, at most SCREEN_SIDE_LIMIT a side, that goes onto surfaces
 * turned by the rotation. NULL if out of memory.
 */
struct renderer *renderer_create(int width, int height, int rotation);
void renderer_destroy(struct renderer *renderer);

/* Takes the next scene, which must stay unchanged until painted. False if it looks the same. */
bool renderer_update(struct renderer *renderer, const struct scene *scene);

/*
 * Brings the surface up to the last scene. One that is one or two pictures behind, as with double
 * buffering, gets only the changes; any other is painted whole.
 */
void renderer_paint(struct renderer *renderer, struct surface *surface);

/* The areas of the surface that the last paint wrote. */
const struct area *renderer_painted(const struct renderer *renderer, int *count);
