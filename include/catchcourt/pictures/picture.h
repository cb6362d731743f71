#pragma once

#include <catchcourt/os/problem.h>
#include <catchcourt/scene/scene.h>

/* Paints the scene and saves it as a PNG file. */
bool picture_save(const struct scene *scene, const char *path, struct problem *problem);
