/* Attract's pages about a contest: its poster, its winners, and those of its days. */
#include "../contest_cells.h"
#include "../warnings.h"
#include "../winners.h"
#include "attract.h"

void attract_draw_contest(const struct view *view, enum game_mode mode, struct scene *scene)
{
    const struct cell *cells = view->layout.cells;
    const struct contest_notice *contest = contest_to_announce(view);
    if (!contest)
        return;
    draw_contest_poster(view, scene, contest);
    cell_contest_modes(view, scene, CELL_LEAD, contest);
    if (contest->daily_prize[0])
        cell_daily_prize(view, scene, CELL_SECOND, contest);
    else
        draw_rule(scene, cells[CELL_SECOND].box, ACT_CATCH, view_device(view));
    if (view_has_warning(view))
        return;
    if (contest_counts(view, mode))
        cell_best(view, scene, CELL_THIRD, mode, SPAN_CURRENT);
    else
        draw_rule(scene, cells[CELL_THIRD].box, ACT_HIT, view_device(view));
}

void attract_draw_winners(const struct view *view, enum game_mode mode, bool of_days,
                          struct scene *scene)
{
    const struct contest_notice *contest = &view->standings.contest;
    struct box court = view->layout.court, list = box_rows(court, 0.24F, 0.96F);
    bool provisional =
        of_days ? view->standings.day_winners[mode].provisional : contest->provisional;
    const char *title = phrase(view, of_days       ? PHRASE_DAY_WINNERS
                                     : provisional ? PHRASE_LEADERS
                                                   : PHRASE_WINNERS);
    scene_text(scene, box_columns(box_rows(court, 0.02F, 0.22F), 0.05F, 0.95F), ALIGN_CENTRE,
               COURT_HIGHLIGHT, "%s", title);
    (of_days ? draw_day_winners : draw_winners)(view, scene, list, mode);

    cell_heading(view, scene, CELL_LEAD, mode_phrase(view, mode), contest_name(view, contest));
    if (of_days)
        cell_daily_prize(view, scene, CELL_SECOND, contest);
    else if (contest->prize[0])
        cell_heading(view, scene, CELL_SECOND, phrase(view, PHRASE_PRIZE), contest->prize);
    else
        cell_best(view, scene, CELL_SECOND, mode, SPAN_ALL_TIME);
    if (!view_has_warning(view))
        draw_figure(scene, view->layout.cells[CELL_THIRD],
                    (struct figure){
                        .caption = provisional ? "" : phrase(view, PHRASE_WINNERS),
                        .value = phrase(view, provisional ? PHRASE_NOT_FINAL : PHRASE_SHOW_TICKET),
                        .colour = COLOUR_TEXT});
}
