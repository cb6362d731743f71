#include "../contest_cells.h"
#include "attract.h"

static const struct table *table_on_show(const struct view *view, const struct attract *attract)
{
    enum span span = attract->page == PAGE_CURRENT ? SPAN_CURRENT : SPAN_ALL_TIME;
    return &view->standings.tables[attract->mode][span];
}

static void draw_title_page(const struct view *view, struct scene *scene, micros age)
{
    const struct cell *cells = view->layout.cells;
    draw_title(scene, view->layout.court, view->options.title, age);
    /* The headline is one mode's record, so that it does not change with every cycle. */
    if (contest_is_on(view))
        cell_contest(view, scene, CELL_LEAD, &view->standings.contest);
    else
        cell_best(view, scene, CELL_LEAD, view_mode_after(view, MODE_COUNT - 1), SPAN_ALL_TIME);
    draw_rule(scene, cells[CELL_SECOND].box, ACT_CATCH, true, view_device(view));
    draw_rule(scene, cells[CELL_THIRD].box, ACT_HIT, true, view_device(view));
}

static void draw_round_page(const struct view *view, const struct attract *attract,
                            struct scene *scene)
{
    const struct game *game = &attract->play.game;
    bool demo = attract->page == PAGE_DEMO;
    draw_round(scene, &view->layout, game, &attract->play.effects, game->player,
               play_tick_share(&attract->play, view->now), view->now);
    draw_number(scene, view->layout.cells[CELL_LEAD],
                phrase(view, demo ? PHRASE_DEMO : PHRASE_RECORD_ROUND), game->score, YELLOW);
    if (demo)
        cell_worth(view, scene, CELL_SECOND, game);
    else
        cell_heading(view, scene, CELL_SECOND, mode_phrase(view, game->mode),
                     table_on_show(view, attract)->rows[0].name);
    cell_best(view, scene, CELL_THIRD, game->mode, SPAN_ALL_TIME);
}

static void draw_table_page(const struct view *view, const struct attract *attract,
                            struct scene *scene)
{
    enum game_mode mode = attract->mode;
    enum span span = attract->page == PAGE_CURRENT ? SPAN_CURRENT : SPAN_ALL_TIME;
    draw_table(scene, view->layout.court, table_on_show(view, attract), NO_PLACE);
    cell_heading(view, scene, CELL_LEAD, mode_phrase(view, mode), span_phrase(view, span));
    /* This table's own best is already its first row. */
    cell_best(view, scene, CELL_SECOND, mode, span == SPAN_CURRENT ? SPAN_ALL_TIME : SPAN_CURRENT);
    if (contest_is_on(view))
        cell_contest(view, scene, CELL_THIRD, &view->standings.contest);
    else
        draw_rule(scene, view->layout.cells[CELL_THIRD].box, ACT_REVERSE, true, view_device(view));
}

static void draw_contest_page(const struct view *view, const struct attract *attract,
                              struct scene *scene)
{
    const struct cell *cells = view->layout.cells;
    const struct contest_notice *contest = contest_to_announce(view);
    if (contest)
        draw_contest_poster(view, scene, contest);
    cell_best(view, scene, CELL_LEAD, attract->mode, SPAN_CURRENT);
    draw_rule(scene, cells[CELL_SECOND].box, ACT_CATCH, true, view_device(view));
    draw_rule(scene, cells[CELL_THIRD].box, ACT_HIT, true, view_device(view));
}

static void draw_winners_page(const struct view *view, const struct attract *attract,
                              struct scene *scene)
{
    const struct contest_notice *contest = &view->standings.contest;
    draw_winners(view, scene, &view->standings.contest_tables[attract->mode], contest->winners);
    cell_heading(view, scene, CELL_LEAD, mode_phrase(view, attract->mode),
                 contest_name(view, contest));
    if (contest->prize[0])
        cell_heading(view, scene, CELL_SECOND, phrase(view, PHRASE_PRIZE), contest->prize);
    else
        cell_best(view, scene, CELL_SECOND, attract->mode, SPAN_ALL_TIME);
    draw_figure(scene, view->layout.cells[CELL_THIRD],
                (struct figure){.caption = phrase(view, PHRASE_WINNERS),
                                .value = phrase(view, PHRASE_SHOW_TICKET),
                                .colour = CREAM});
}

static void draw_closed_sign(const struct view *view, struct scene *scene)
{
    struct box screen = {0, 0, scene->width, scene->height};
    scene_begin(scene, scene->width, scene->height, INK);
    struct box sign = box_fit(box_inset(screen, view->layout.court.width * 0.1F), 1.4F);
    int opens = view->options.hours.opens;

    scene_text(scene, box_rows(sign, 0, 0.3F), ALIGN_CENTRE, CREAM, "%s",
               phrase(view, PHRASE_CLOSED));
    scene_text(scene, box_rows(sign, 0.4F, 0.55F), ALIGN_CENTRE, SILVER, "%s",
               phrase(view, PHRASE_OPENS_AT));
    scene_text(scene, box_rows(sign, 0.55F, 1), ALIGN_CENTRE, YELLOW, "%02d:%02d", opens / 60,
               opens % 60);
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
    if (page == PAGE_TITLE)
        draw_title_page(view, scene, age);
    else if (page == PAGE_WINNERS)
        draw_winners_page(view, attract, scene);
    else if (page == PAGE_CONTEST)
        draw_contest_page(view, attract, scene);
    else if (page == PAGE_HOW_TO)
        draw_how_to(scene, &view->layout, view_device(view), age);
    else if (page == PAGE_DEMO || page == PAGE_RECORD)
        draw_round_page(view, attract, scene);
    else
        draw_table_page(view, attract, scene);
    cell_invitation(view, scene, phrase(view, invitations[view_device(view)]));
}
