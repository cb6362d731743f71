/* Edits of the scores, and the tables from which a row is chosen for one. */
#include "../contest_cells.h"
#include "../winners.h"
#include "service.h"

#include <stdio.h>

static void compose_scores(const struct view *view, UNUSED const void *state,
                           struct menu_page *page)
{
    const struct last_edit *last = &view->standings.last_edit;
    menu_set_heading(page, phrase(view, MENU_SCORES), "");
    service_add_link(view, page, MENU_RENAME, SCREEN_RENAME);
    service_add_link(view, page, MENU_REMOVE, SCREEN_REMOVE);
    menu_add(page, phrase(view, MENU_EMPTY), "",
             (struct menu_action){.id = REQUEST_TABLE_RESET, .asks_twice = true});
    if (last->number)
        menu_add(
            page, phrase(view, MENU_UNDO), last->description,
            (struct menu_action){.id = REQUEST_UNDO, .subject = last->number, .asks_twice = true});
}

static void edit_scores(struct cabinet *cabinet, UNUSED void *state, struct menu_action action)
{
    struct request request = {.kind = action.id, .row = action.subject};
    (action.id == REQUEST_UNDO ? cabinet_request_edit : service_edit)(cabinet, request);
}

const struct screen scores_screen = {
    .name = "scores",
    SERVICE_PAGE(SCREEN_SERVICE),
    .compose = compose_scores,
    .choose = edit_scores,
};

/* After a mode's spans come these, so that a cheat can be taken off a result too. */
enum { TABLE_OF_CONTEST = SPAN_COUNT, TABLE_OF_DAY_WINNERS, TABLES_PER_MODE };

struct shown {
    enum game_mode mode;
    int table; /* a span, or one of the above */
};

static const struct table *table_on_show(const struct view *view, const struct shown *shown)
{
    const struct standings *standings = &view->standings;
    return shown->table == TABLE_OF_CONTEST       ? &standings->contest_tables[shown->mode]
           : shown->table == TABLE_OF_DAY_WINNERS ? &standings->day_winners[shown->mode].table
                                                  : &standings->tables[shown->mode][shown->table];
}

static bool is_on_offer(const struct view *view, const struct shown *shown)
{
    switch (shown->table) {
    case SPAN_DAY:
        return contest_has_day_table(view, shown->mode);
    case TABLE_OF_CONTEST:
        return winners_are_news(view) && view->standings.contest.modes[shown->mode];
    case TABLE_OF_DAY_WINNERS:
        return day_winners_are_news(view, shown->mode);
    default:
        return true;
    }
}

static void next_table(const struct view *view, struct shown *shown)
{
    do {
        shown->table = (shown->table + 1) % TABLES_PER_MODE;
        if (shown->table == 0)
            shown->mode = game_mode_next_with_tables(shown->mode);
    } while (!is_on_offer(view, shown));
}

static const char *table_name(const struct view *view, const struct shown *shown)
{
    return shown->table == TABLE_OF_CONTEST       ? contest_name(view, &view->standings.contest)
           : shown->table == TABLE_OF_DAY_WINNERS ? phrase(view, PHRASE_DAY_WINNERS)
                                                  : span_phrase(view, shown->mode, shown->table);
}

static void compose_table(const struct view *view, const struct shown *shown, bool to_remove,
                          struct menu_page *page)
{
    const struct table *table = table_on_show(view, shown);
    struct wording words;
    snprintf(words.text, sizeof words.text, "%s: %s", mode_phrase(view, shown->mode),
             table_name(view, shown));
    menu_set_heading(page, phrase(view, to_remove ? MENU_REMOVE : MENU_RENAME), words.text);
    for (int row = 0; row < table->count; row++) {
        const struct standing *standing = &table->rows[row];
        snprintf(words.text, sizeof words.text, "%d. %s", row + 1, standing->name);
        menu_add(page, words.text, decimal_whole(standing->score).text,
                 (struct menu_action){.id = row, .subject = standing->id, .asks_twice = to_remove});
    }
    if (table->count == 0)
        menu_add_text(page, phrase(view, MENU_NO_SCORES));
    menu_set_next(page, phrase(view, MENU_NEXT_TABLE), (struct menu_action){.id = ENTRY_NEXT});
}

static void compose_remove(const struct view *view, const void *state, struct menu_page *page)
{
    compose_table(view, state, true, page);
}

static void compose_rename(const struct view *view, const void *state, struct menu_page *page)
{
    compose_table(view, state, false, page);
}

static void choose_row(struct cabinet *cabinet, void *state, struct menu_action action)
{
    const struct view *view = cabinet_view(cabinet);
    if (action.id == ENTRY_NEXT)
        next_table(view, state);
    else if (cabinet_screen(cabinet) == SCREEN_RENAME)
        service_rename(cabinet, &table_on_show(view, state)->rows[action.id]);
    else
        cabinet_request_edit(cabinet,
                             (struct request){.kind = REQUEST_REMOVE_ROW, .row = action.subject});
}

const struct screen remove_screen = {
    .name = "remove",
    SERVICE_PAGE(SCREEN_SCORES),
    .state_size = sizeof(struct shown),
    .compose = compose_remove,
    .choose = choose_row,
};

const struct screen rename_screen = {
    .name = "rename",
    SERVICE_PAGE(SCREEN_SCORES),
    .state_size = sizeof(struct shown),
    .compose = compose_rename,
    .choose = choose_row,
};
