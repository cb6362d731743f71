/* Gives a row another name, on the players' keyboard. With no letters it is left unnamed. */
#include "../screens/name_entry.h"
#include "service.h"

struct new_name {
    struct standing row;
    struct name_entry entry;
};

void service_rename(struct cabinet *cabinet, const struct standing *row)
{
    struct new_name *renaming = cabinet_screen_state(cabinet, SCREEN_NEW_NAME);
    renaming->row = *row;
    cabinet_go(cabinet, SCREEN_NEW_NAME);
}

static void enter(struct cabinet *cabinet, void *state)
{
    struct new_name *renaming = state;
    name_entry_begin(cabinet, &renaming->entry, renaming->row.name);
}

static void gesture(struct cabinet *cabinet, void *state, struct gesture gesture)
{
    struct new_name *renaming = state;
    struct request request = {.kind = REQUEST_RENAME_ROW, .row = renaming->row.id, .name = UNNAMED};
    bool back = gesture.kind == GESTURE_PRESS &&
                box_contains(cabinet_view(cabinet)->layout.cells[CELL_THIRD].box, gesture.at);
    if (!back && !name_entry_take(cabinet, &renaming->entry, gesture))
        return;
    if (renaming->entry.name.length > 0)
        name_spell(&renaming->entry.name, request.name);
    if (!back && !renaming->entry.offered)
        cabinet_request_edit(cabinet, request);
    cabinet_go(cabinet, SCREEN_RENAME);
}

static void draw(const struct view *view, const void *state, struct scene *scene)
{
    const struct new_name *renaming = state;
    cell_heading(view, scene, CELL_LEAD, "", renaming->row.name);
    draw_number(scene, view->layout.cells[CELL_SECOND], phrase(view, PHRASE_SCORE),
                renaming->row.score, COLOUR_TEXT);
    draw_icon(scene,
              draw_button(scene, view->layout.cells[CELL_THIRD].box, phrase(view, MENU_BACK),
                          COLOUR_RAISED),
              ICON_ERASE, ink_on(COLOUR_RAISED));
    name_entry_draw(view, &renaming->entry, phrase(view, MENU_RENAME), scene);
}

const struct screen new_name_screen = {
    .name = "new name",
    SERVICE_PAGE(SCREEN_RENAME),
    .state_size = sizeof(struct new_name),
    .typing = true,
    .enter = enter,
    .gesture = gesture,
    .draw = draw,
};
