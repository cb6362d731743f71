#pragma once

#include "canvas.h"
#include "panel.h"

/* The box is where the upright picture is, and the part is on the panel. */
void picture_paint(struct canvas *canvas, struct panel panel, const struct picture *picture,
                   struct box box, struct area part);
