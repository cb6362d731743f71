/* Waits for the disk to take an operator's edit, and says why if it does not. */
#include "service.h"

#include <catchcourt/util/text.h>

#include <stdio.h>

enum { LINE_LETTERS = 38 };

static void advance(struct cabinet *cabinet, void *state)
{
    const struct view *view = cabinet_view(cabinet);
    if (view->edits_pending == 0 && !view->edit_failure[0])
        cabinet_go(cabinet, SCREEN_ATTRACT);
    else
        service_time_out(cabinet, state);
}

static void gesture(struct cabinet *cabinet, void *state, struct gesture gesture)
{
    if (service_choose(cabinet_view(cabinet), state, gesture, 0, false) == CHOICE_BACK)
        cabinet_go(cabinet, SCREEN_SERVICE);
}

/* After the last space that fits, or within a path that has none. */
static const char *end_of_line(const char *text)
{
    const char *space = NULL;
    for (int letters = 0; *text && letters < LINE_LETTERS; letters++)
        space = text_next_letter(&text) == ' ' ? text : space;
    return *text && space ? space : text;
}

static void draw(const struct view *view, const void *state, struct scene *scene)
{
    const char *rest = view->edits_pending > 0 ? "Waiting for the disk" : view->edit_failure;
    for (int row = 0; row < TABLE_ROWS && *rest; row++) {
        char line[4 * LINE_LETTERS + 1];
        const char *end = end_of_line(rest);
        snprintf(line, sizeof line, "%.*s", (int)(end - rest), rest);
        service_draw_line(view, scene, row, view->edits_pending == 0, line, "");
        rest = end;
    }
    service_draw_frame(view, state, scene, view->edits_pending > 0 ? "SAVING" : "NOT DONE", NULL);
}

const struct screen outcome_screen = {
    .name = "outcome",
    .state_size = sizeof(struct menu),
    .deaf_for = FLASH_GAP,
    .enter = service_begin_page,
    .advance = advance,
    .gesture = gesture,
    .draw = draw,
};
