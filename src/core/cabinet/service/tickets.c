/* The latest contest's winners and each day's, or with none the current table, with tickets. */
#include "service.h"

#include <catchcourt/util/text.h>

#include <stdio.h>

struct tickets {
    enum game_mode mode;
    bool of_days;
};

static bool is_listed(const struct view *view, enum game_mode mode)
{
    const struct contest_notice *contest = &view->standings.contest;
    return contest->phase == CONTEST_NONE || contest->modes[mode];
}

static void next_mode(const struct view *view, struct tickets *tickets)
{
    int tries = MODE_COUNT;
    do
        tickets->mode = game_mode_next_with_tables(tickets->mode);
    while (!is_listed(view, tickets->mode) && --tries > 0);
}

static void enter(struct cabinet *cabinet, void *state)
{
    struct tickets *tickets = state;
    *tickets = (struct tickets){.mode = MODE_COUNT - 1};
    next_mode(cabinet_view(cabinet), tickets);
}

static void next_table(struct cabinet *cabinet, void *state, UNUSED struct menu_action action)
{
    struct tickets *tickets = state;
    const struct view *view = cabinet_view(cabinet);
    tickets->of_days =
        !tickets->of_days && view->standings.day_winners[tickets->mode].table.count > 0;
    if (!tickets->of_days)
        next_mode(view, tickets);
}

static void compose(const struct view *view, const void *state, struct menu_page *page)
{
    const struct tickets *tickets = state;
    const struct standings *standings = &view->standings;
    const struct contest_notice *contest = &standings->contest;
    const struct day_winners *days = &standings->day_winners[tickets->mode];
    bool held = contest->phase != CONTEST_NONE;
    bool final = tickets->of_days ? !days->provisional
                                  : contest->phase == CONTEST_OVER && !contest->provisional;
    const struct table *table = tickets->of_days ? &days->table
                                : held           ? &standings->contest_tables[tickets->mode]
                                                 : &standings->tables[tickets->mode][SPAN_CURRENT];
    struct wording words;
    int listed = held && !tickets->of_days ? MIN(table->count, contest->winners) : table->count;
    for (int row = 0; row < listed; row++) {
        const struct standing *standing = &table->rows[row];
        char name[NAME_BYTES], ticket[TICKET_BYTES + 1] = "-";
        text_printable(name, sizeof name, standing->name, LONGEST_NAME_LENGTH);
        snprintf(words.text, sizeof words.text, "%.*s%s %s, %d", PHRASE_BYTES,
                 tickets->of_days ? phrase_with_number(view, PHRASE_DAY, days->days[row]).text
                                  : decimal_whole(row + 1).text,
                 tickets->of_days ? ":" : ".", name, standing->score);
        if (standing->ticket[0])
            snprintf(ticket, sizeof ticket, "%.3s %s", standing->ticket, standing->ticket + 3);
        menu_add_figure(page, words.text, ticket, final);
    }
    if (table->count == 0)
        menu_add_text(page, phrase(view, MENU_NO_SCORES));
    snprintf(words.text, sizeof words.text, "%s: %s", mode_phrase(view, tickets->mode),
             held ? phrase(view, final ? PHRASE_FINAL : PHRASE_NOT_FINAL)
                  : span_phrase(view, tickets->mode, SPAN_CURRENT));
    menu_set_heading(page, phrase(view, tickets->of_days ? PHRASE_DAY_WINNERS : MENU_TICKETS),
                     words.text);
    menu_set_next(page, phrase(view, MENU_NEXT_TABLE), (struct menu_action){0});
}

const struct screen tickets_screen = {
    .name = "tickets",
    SERVICE_PAGE(SCREEN_CONTEST),
    .state_size = sizeof(struct tickets),
    .enter = enter,
    .compose = compose,
    .choose = next_table,
};
