/* Takes a score off the tables. */
#include "service.h"

struct removal {
    struct menu menu;
    int table;    /* on show, counting through each mode's spans */
    uint64_t row; /* that the first push chose */
};

static const struct table *table_on_show(const struct view *view, const struct removal *removal)
{
    int index = removal->table;
    return &view->standings.tables[index / SPAN_COUNT][index % SPAN_COUNT];
}

static void gesture(struct cabinet *cabinet, void *state, struct gesture gesture)
{
    struct removal *removal = state;
    const struct view *view = cabinet_view(cabinet);
    const struct table *table = table_on_show(view, removal);
    int choice = service_choose(view, &removal->menu, gesture, table->count, true);
    if (choice == CHOICE_BACK) {
        cabinet_go(cabinet, SCREEN_SERVICE);
    } else if (choice == CHOICE_NEXT) {
        removal->table =
            removal->table % SPAN_COUNT < SPAN_COUNT - 1
                ? removal->table + 1
                : (int)game_mode_next_with_tables(removal->table / SPAN_COUNT) * SPAN_COUNT;
    } else if (choice != NO_CHOICE) {
        /* The tables may change between the two pushes. */
        removal->menu.armed &= removal->row == table->rows[choice].id;
        removal->row = table->rows[choice].id;
        if (service_confirmed(view, &removal->menu))
            cabinet_request_edit(cabinet,
                                 (struct request){.kind = REQUEST_REMOVE_ROW, .row = removal->row});
    }
}

static void draw(const struct view *view, const void *state, struct scene *scene)
{
    const struct removal *removal = state;
    draw_table(scene, view->layout.court, table_on_show(view, removal), removal->menu.focus);
    if (!removal->menu.armed)
        cell_heading(view, scene, CELL_SECOND, mode_phrase(view, removal->table / SPAN_COUNT),
                     span_phrase(view, removal->table % SPAN_COUNT));
    service_draw_frame(view, &removal->menu, scene, "REMOVE", "NEXT TABLE");
}

const struct screen remove_screen = {
    .name = "remove",
    .state_size = sizeof(struct removal),
    .deaf_for = FLASH_GAP,
    .enter = service_begin_page,
    .advance = service_time_out,
    .gesture = gesture,
    .draw = draw,
};
