/* What a second monitor shows. The game's thread feeds it, and one other thread draws it. */
#pragma once

#include <catchcourt/model/standings.h>
#include <catchcourt/scene/scene.h>
#include <catchcourt/settings/settings.h>

struct side_show;

struct side_show *side_show_create(void);
void side_show_destroy(struct side_show *show);

/* These copy what they are given. With `afresh`, the logo and the font are read again. */
void side_show_set_settings(struct side_show *show, const struct settings *settings, bool afresh);
void side_show_set_standings(struct side_show *show, const struct standings *standings);

/* It may wait for files. The scene is good until the next call. `dark` is set outside the opening
 * hours. */
const struct scene *side_show_draw(struct side_show *show, int width, int height, bool *dark);
