#include "../contest_cells.h"
#include "../duel_cells.h"
#include "../warnings.h"
#include "attract.h"
#include "mode_choice.h"

#include <catchcourt/look/branding.h>

#define CARD_LIT_FOR MS(1500)

/* A warning goes there, in place of whatever a page would show. */
static bool third_cell_is_free(const struct view *view)
{
    return !view_has_warning(view);
}

/* The table of all time steps aside during a contest. */
static enum span span_to_beat(const struct view *view)
{
    return contest_is_on(view) ? SPAN_CURRENT : SPAN_ALL_TIME;
}

static void draw_title_page(const struct view *view, struct scene *scene, micros age)
{
    const struct cell *cells = view->layout.cells;
    const struct picture *logo = view->artwork.pictures[PICTURE_TITLE_LOGO];
    /* The logo and the game's name change places. */
    draw_title(scene, view->layout.court, logo ? NULL : view->options.title, age);
    draw_logo_on_court(scene, &view->layout, logo);
    if (logo)
        draw_name(scene, view->layout.logo, COLOUR_PANEL, view->options.title);
    /* The headline is one mode's record, so that it does not change with every cycle. */
    enum game_mode first = view_mode_after(view, MODE_COUNT - 1);
    if (contest_is_on(view))
        cell_contest(view, scene, CELL_LEAD, &view->standings.contest);
    else if (game_mode_has_tables(first))
        cell_best(view, scene, CELL_LEAD, first, SPAN_ALL_TIME);
    else
        draw_two_people(scene, cells[CELL_LEAD].box);
    draw_rule(scene, cells[CELL_SECOND].box, ACT_CATCH, view_device(view));
    if (third_cell_is_free(view))
        draw_rule(scene, cells[CELL_THIRD].box, ACT_HIT, view_device(view));
}

static void draw_round_page(const struct view *view, const struct attract *attract,
                            struct scene *scene)
{
    const struct game *game = &attract->play.game;
    bool demo = attract->page == PAGE_DEMO;
    const struct cell *cells = view->layout.cells;
    struct moment moment = play_moment(&attract->play, view->now);
    draw_round(scene, &view->layout, &moment);
    struct wording caption = phrase_with(view, PHRASE_DEMO, mode_phrase(view, game->mode));
    if (game->seats > 1) {
        cell_heading(view, scene, CELL_LEAD, caption.text, phrase(view, PHRASE_TWO_PLAYERS));
        for (int seat = 0; seat < SEAT_COUNT - !third_cell_is_free(view); seat++)
            draw_seat_plate(scene, cells[CELL_SECOND + seat], seat,
                            seat_name(view, seat, false).text, game->players[seat].score);
        return;
    }

    draw_hot_score(scene, cells[CELL_LEAD], demo ? caption.text : phrase(view, PHRASE_RECORD_ROUND),
                   &game->players[0]);
    if (demo)
        cell_worth(view, scene, CELL_SECOND, game);
    else
        cell_heading(view, scene, CELL_SECOND, mode_phrase(view, game->mode),
                     view->standings.tables[attract->mode][SPAN_ALL_TIME].rows[0].name);
    if (third_cell_is_free(view))
        cell_best(view, scene, CELL_THIRD, game->mode, span_to_beat(view));
}

/* The cards are lit in turn. */
static void draw_modes_page(const struct view *view, struct scene *scene, micros age)
{
    const struct cell *cells = view->layout.cells;
    enum game_mode lit = MODE_COUNT - 1;
    bool for_two = false;
    for (int i = 0; i <= age / CARD_LIT_FOR; i++)
        lit = view_mode_after(view, lit);
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
        for_two |= view->options.modes[mode] && game_mode_seats(mode) > 1;
    draw_mode_cards(view, scene, lit, age % CARD_LIT_FOR);
    cell_heading(view, scene, CELL_LEAD, phrase(view, PHRASE_CHOOSE), mode_phrase(view, lit));
    if (for_two)
        cell_heading(view, scene, CELL_SECOND, "", phrase(view, PHRASE_ONE_OR_TWO));
    else
        cell_best(view, scene, CELL_SECOND, lit, SPAN_CURRENT);
    if (!third_cell_is_free(view))
        return;
    if (contest_is_on(view))
        cell_contest_modes(view, scene, CELL_THIRD, &view->standings.contest);
    else if (for_two)
        draw_two_people(scene, cells[CELL_THIRD].box);
    else
        cell_best(view, scene, CELL_THIRD, lit, SPAN_ALL_TIME);
}

/* A table's own best is already its first row, so that of another goes beside it. */
static void draw_table_page(const struct view *view, const struct attract *attract,
                            struct scene *scene)
{
    const struct contest_notice *contest = &view->standings.contest;
    enum game_mode mode = attract->mode;
    enum span span = attract->page == PAGE_DAY       ? SPAN_DAY
                     : attract->page == PAGE_CURRENT ? SPAN_CURRENT
                                                     : SPAN_ALL_TIME;
    draw_table(scene, view->layout.court, &view->standings.tables[mode][span], NO_PLACE);
    cell_heading(view, scene, CELL_LEAD, mode_phrase(view, mode), span_phrase(view, mode, span));
    if (span != SPAN_CURRENT)
        cell_best(view, scene, CELL_SECOND, mode, SPAN_CURRENT);
    else if (contest_has_day_table(view, mode))
        cell_best(view, scene, CELL_SECOND, mode, SPAN_DAY);
    else if (contest_is_on(view))
        cell_contest_modes(view, scene, CELL_SECOND, contest);
    else
        cell_best(view, scene, CELL_SECOND, mode, SPAN_ALL_TIME);

    if (!third_cell_is_free(view))
        return;
    if (span == SPAN_DAY)
        cell_daily_prize(view, scene, CELL_THIRD, contest);
    else if (contest_counts(view, mode))
        cell_contest(view, scene, CELL_THIRD, contest);
    else
        draw_rule(scene, view->layout.cells[CELL_THIRD].box, ACT_REVERSE, view_device(view));
}

static void draw_board_page(const struct view *view, const struct attract *attract,
                            struct scene *scene)
{
    const struct layout *layout = &view->layout;
    enum game_mode mode = game_mode_has_tables(attract->mode) ? attract->mode : MODE_CLASSIC;
    draw_qr_code(scene, box_inset(layout->court, layout->court.width * 0.06F), &view->board_code);
    cell_heading(view, scene, CELL_LEAD, phrase(view, PHRASE_ON_YOUR_PHONE),
                 phrase(view, PHRASE_LEADERBOARD));
    cell_best(view, scene, CELL_SECOND, mode, SPAN_CURRENT);
    if (!third_cell_is_free(view))
        return;
    if (contest_is_on(view))
        cell_contest(view, scene, CELL_THIRD, &view->standings.contest);
    else
        cell_best(view, scene, CELL_THIRD, mode, SPAN_ALL_TIME);
}

static void draw_slide_page(const struct view *view, struct scene *scene)
{
    struct box button = view->layout.cells[CELL_BUTTON].box, name = button;
    name.x = view->layout.court.x;
    name.width = (button.x - name.x) * 0.94F;
    scene_clear(scene, COLOUR_PANEL);
    draw_slide(scene, &view->layout, view->artwork.pictures[PICTURE_SLIDE]);
    draw_name(scene, name, COLOUR_PANEL, view->options.title);
}

static void draw_closed_sign(const struct view *view, struct scene *scene)
{
    struct box screen = {0, 0, scene->width, scene->height};
    scene_clear(scene, COLOUR_PANEL);
    struct box sign = box_fit(box_inset(screen, view->layout.court.width * 0.1F), 1.4F);
    int wait = opening_hours_minutes_to_go(&view->options.hours, view->wall_clock);
    struct wall_clock opens = wall_clock_add(view->wall_clock, wait);
    struct wording day = wait > DAY_MINUTES ? weekday_phrase(view, opens) : (struct wording){""};

    scene_text(scene, box_rows(sign, 0, 0.3F), ALIGN_CENTRE, COLOUR_TEXT, "%s",
               phrase(view, PHRASE_CLOSED));
    scene_text(scene, box_rows(sign, 0.4F, 0.55F), ALIGN_CENTRE, COLOUR_CAPTION, "%s",
               phrase(view, PHRASE_OPENS_AT));
    if (view->standings.clock_is_wrong)
        scene_text(scene, box_rows(sign, 0.3F, 0.4F), ALIGN_CENTRE, PANEL_HIGHLIGHT, "%s",
                   phrase(view, PHRASE_WRONG_CLOCK));
    scene_text(scene, box_rows(sign, 0.55F, 1), ALIGN_CENTRE, PANEL_HIGHLIGHT, "%s%s%02d:%02d",
               day.text, day.text[0] ? " " : "", opens.minute / 60, opens.minute % 60);
}

void attract_draw(const struct view *view, const void *state, struct scene *scene)
{
    const struct attract *attract = state;
    static const enum phrase invitations[] = {
        [DEVICE_KEYS] = PHRASE_PRESS_TO_PLAY,
        [DEVICE_STICK] = PHRASE_PRESS_TO_PLAY,
        [DEVICE_MOUSE] = PHRASE_CLICK_TO_PLAY,
        [DEVICE_TOUCH] = PHRASE_TOUCH_TO_PLAY,
    };
    enum page_kind page = attract->page;
    micros age = view->now - attract->page_start;
    if (attract->closed) {
        draw_closed_sign(view, scene);
        return;
    }
    if (page != PAGE_TITLE)
        draw_logo_beside(scene, &view->layout, view->artwork.pictures[PICTURE_LOGO]);
    if (page == PAGE_SLIDE)
        draw_slide_page(view, scene);
    else if (page == PAGE_TITLE)
        draw_title_page(view, scene, age);
    else if (page == PAGE_WINNERS || page == PAGE_DAY_WINNERS)
        attract_draw_winners(view, attract->mode, page == PAGE_DAY_WINNERS, scene);
    else if (page == PAGE_CONTEST)
        attract_draw_contest(view, attract->mode, scene);
    else if (page == PAGE_BOARD)
        draw_board_page(view, attract, scene);
    else if (page == PAGE_MODES)
        draw_modes_page(view, scene, age);
    else if (page == PAGE_HOW_TO)
        draw_how_to(scene, &view->layout, view_device(view), age);
    else if (page == PAGE_DEMO || page == PAGE_RECORD)
        draw_round_page(view, attract, scene);
    else
        draw_table_page(view, attract, scene);
    if (!third_cell_is_free(view) && page != PAGE_SLIDE && page != PAGE_HOW_TO)
        cell_warning(view, scene, CELL_THIRD);
    cell_invitation(view, scene, phrase(view, invitations[view_device(view)]));
}
