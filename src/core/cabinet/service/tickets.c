/* The best ten of the latest contest, or with none of the current table, with their tickets. */
#include "service.h"

#include <stdio.h>

struct tickets {
    struct menu menu;
    enum game_mode mode;
};

static void gesture(struct cabinet *cabinet, void *state, struct gesture gesture)
{
    struct tickets *tickets = state;
    int choice = service_choose(cabinet_view(cabinet), &tickets->menu, gesture, 0, true);
    if (choice == CHOICE_BACK)
        cabinet_go(cabinet, SCREEN_CONTEST);
    else if (choice == CHOICE_NEXT)
        tickets->mode = game_mode_next_with_tables(tickets->mode);
}

static void draw(const struct view *view, const void *state, struct scene *scene)
{
    const struct tickets *tickets = state;
    const struct standings *standings = &view->standings;
    const struct contest_notice *contest = &standings->contest;
    bool held = contest->phase != CONTEST_NONE;
    const struct table *table = held ? &standings->contest_tables[tickets->mode]
                                     : &standings->tables[tickets->mode][SPAN_CURRENT];
    for (int row = 0; row < table->count; row++) {
        const struct standing *standing = &table->rows[row];
        char label[NAME_BYTES + 32], ticket[TICKET_BYTES + 1] = "none";
        snprintf(label, sizeof label, "%d. %s, %d", row + 1, standing->name, standing->score);
        if (standing->ticket[0])
            snprintf(ticket, sizeof ticket, "%.3s %s", standing->ticket, standing->ticket + 3);
        service_draw_line(view, scene, row, row < contest->winners, label, ticket);
    }
    if (table->count == 0)
        service_draw_line(view, scene, 0, false, "Nobody has a score yet", "");
    cell_heading(view, scene, CELL_SECOND, mode_phrase(view, tickets->mode),
                 held ? contest_name(view, contest) : span_phrase(view, SPAN_CURRENT));
    service_draw_frame(view, &tickets->menu, scene, "TICKETS", "NEXT MODE");
}

const struct screen tickets_screen = {
    .name = "tickets",
    .state_size = sizeof(struct tickets),
    .deaf_for = FLASH_GAP,
    .enter = service_begin_page,
    .advance = service_time_out,
    .gesture = gesture,
    .draw = draw,
};
