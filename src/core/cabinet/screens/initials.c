/* A player's initials, or a short name. */
#include "../cells.h"
#include "../visit.h"
#include "name_entry.h"

#include <stdio.h>

/* With no letters, or blocked ones, the row stays unnamed. */
static void sign(struct cabinet *cabinet, void *state)
{
    const struct name_entry *entry = state;
    const struct view *view = cabinet_view(cabinet);
    cabinet_visit(cabinet)->memory.name[0] = '\0';
    if (entry->name.length > 0 && !name_is_blocked(&entry->name, view)) {
        struct request request = {.kind = REQUEST_NAME_ROUND};
        name_spell(&entry->name, request.name);
        cabinet_request(cabinet, request);
        visit_name_round(cabinet_visit(cabinet), request.name);
    }
    cabinet_go(cabinet, SCREEN_TABLE);
}

static void enter(struct cabinet *cabinet, void *state)
{
    name_entry_begin(cabinet, state, cabinet_view(cabinet)->visit->memory.name);
}

static micros time_left(const struct view *view)
{
    return SECONDS(view->options.initials_timeout) - view_screen_age(view);
}

static void advance(struct cabinet *cabinet, void *state)
{
    const struct view *view = cabinet_view(cabinet);
    if (time_left(view) <= 0 || view_idle_too_long(view))
        sign(cabinet, state);
}

static void gesture(struct cabinet *cabinet, void *state, struct gesture gesture)
{
    if (name_entry_take(cabinet, state, gesture))
        sign(cabinet, state);
}

static void draw(const struct view *view, const void *state, struct scene *scene)
{
    const struct layout *layout = &view->layout;
    draw_number(scene, layout->cells[CELL_LEAD], phrase(view, PHRASE_SCORE),
                view->visit->play.game.players[0].score, PANEL_HIGHLIGHT);
    cell_place(view, scene, CELL_SECOND);
    float seconds = ceilf(micros_to_seconds(time_left(view)));
    char value[16];
    snprintf(value, sizeof value, "%d", (int)seconds);
    draw_figure(scene, layout->cells[CELL_THIRD],
                (struct figure){.caption = phrase(view, PHRASE_TIME_LEFT),
                                .value = value,
                                .colour = COLOUR_TEXT,
                                .has_bar = true,
                                .bar = seconds / (float)view->options.initials_timeout});
    bool is_long = view->options.name_length > USUAL_NAME_LENGTH;
    name_entry_draw(view, state, phrase(view, is_long ? PHRASE_YOUR_NAME : PHRASE_YOUR_INITIALS),
                    scene);
}

const struct screen initials_screen = {
    .name = "initials",
    .typing = true,
    .state_size = sizeof(struct name_entry),
    .deaf_for = FLASH_GAP,
    .needs_pause = true,
    .enter = enter,
    .advance = advance,
    .gesture = gesture,
    .stop = sign,
    .draw = draw,
};
