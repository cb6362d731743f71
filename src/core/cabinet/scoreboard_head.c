/* What the second monitor shows above its tables. */
#include "scoreboard_state.h"

#include "contest_cells.h"
#include "warnings.h"
#include "winners.h"

#include <catchcourt/look/branding.h>

enum { LAST_MINUTE = 60, RESULT_HOLDS = 600 }; /* seconds */

static int64_t seconds_left(const struct view *view)
{
    return view->standings.contest.ends - view->wall_clock.seconds;
}

static bool is_last_minute(const struct view *view)
{
    return contest_is_on(view) && seconds_left(view) <= LAST_MINUTE;
}

bool scoreboard_has_event(const struct scoreboard *board)
{
    const struct view *view = &board->view;
    const struct contest_notice *contest = &view->standings.contest;
    int64_t since = MAX(contest->ends, contest->provisional ? 0 : board->last_provisional);
    return is_last_minute(view) ||
           (winners_are_news(view) && view->wall_clock.seconds - since < RESULT_HOLDS);
}

bool scoreboard_celebrates(const struct scoreboard *board)
{
    return scoreboard_has_event(board) && winners_are_news(&board->view) &&
           !board->view.standings.contest.provisional;
}

/* It takes the place of both cells. Returns what is inside its margin. */
static struct box draw_banner(const struct view *view, struct scene *scene, tint colour)
{
    struct box box = view->layout.cells[CELL_LEAD].box,
               second = view->layout.cells[CELL_SECOND].box;
    box.width = second.x + second.width - box.x;
    scene_box(scene, box, 0, colour);
    return box_inset(box, box.height * 0.07F);
}

static void draw_last_minute(const struct view *view, struct scene *scene)
{
    struct box box = draw_banner(view, scene, COLOUR_TEXT);
    int left = (int)seconds_left(view);
    draw_words(scene, box_rows(box_columns(box, 0, 0.45F), 0.15F, 0.85F), ink_on(COLOUR_TEXT), 10,
               phrase_bare(view, PHRASE_ENDS_IN).text);
    scene_text(scene, box_columns(box, 0.5F, 1), ALIGN_CENTRE, highlight_on(COLOUR_TEXT), "%d:%02d",
               left / 60, left % 60);
}

static void draw_celebration(const struct view *view, struct scene *scene)
{
    const struct contest_notice *contest = &view->standings.contest;
    struct box box = draw_banner(view, scene, COLOUR_LIT), words = box_columns(box, 0.2F, 1);
    draw_crown(scene, box_columns(box, 0, 0.18F), highlight_on(COLOUR_LIT));
    scene_text(scene, box_rows(words, 0, 0.66F), ALIGN_CENTRE, highlight_on(COLOUR_LIT), "%s",
               phrase(view, PHRASE_WINNERS));
    scene_text(scene, box_rows(words, 0.68F, 0.98F), ALIGN_CENTRE, ink_on(COLOUR_LIT), "%s",
               contest->prize[0] ? contest->prize : contest_name(view, contest));
}

static void draw_figures(const struct view *view, struct scene *scene, struct page page,
                         enum game_mode mode)
{
    const struct standings *standings = &view->standings;
    const struct contest_notice *latest = &standings->contest, *coming = contest_to_announce(view);
    bool provisional = page.kind == SHOWS_WINNERS && latest->provisional;
    for (enum game_mode each = 0; each < MODE_COUNT; each++)
        provisional |= page.kind == SHOWS_DAY_WINNERS && standings->day_winners[each].provisional;
    enum phrase caption = page.kind == SHOWS_TABLE         ? PHRASE_LEADERBOARD
                          : page.kind == SHOWS_DAY_WINNERS ? PHRASE_DAY_WINNERS
                          : provisional                    ? PHRASE_LEADERS
                                                           : PHRASE_WINNERS;
    cell_heading(view, scene, CELL_LEAD, phrase(view, caption),
                 page.kind == SHOWS_TABLE ? span_phrase(view, mode, page.span)
                                          : contest_name(view, latest));
    if (standings->clock_is_wrong)
        cell_wrong_clock(view, scene, CELL_SECOND);
    else if (provisional)
        cell_heading(view, scene, CELL_SECOND, "", phrase(view, PHRASE_NOT_FINAL));
    else if (page.kind == SHOWS_DAY_WINNERS || page.span == SPAN_DAY)
        cell_daily_prize(view, scene, CELL_SECOND, latest);
    else if (page.kind == SHOWS_WINNERS && latest->prize[0])
        cell_heading(view, scene, CELL_SECOND, phrase(view, PHRASE_PRIZE), latest->prize);
    else if (coming)
        cell_contest(view, scene, CELL_SECOND, coming);
}

void scoreboard_draw_head(const struct scoreboard *board, struct scene *scene, struct page page,
                          enum game_mode mode)
{
    const struct view *view = &board->view;
    const struct layout *layout = &view->layout;
    if (view->artwork.pictures[PICTURE_LOGO])
        draw_logo_beside(scene, layout, view->artwork.pictures[PICTURE_LOGO]);
    else
        draw_name(scene, layout->logo, COLOUR_PANEL, view->options.title);
    if (is_last_minute(view))
        draw_last_minute(view, scene);
    else if (scoreboard_celebrates(board))
        draw_celebration(view, scene);
    else
        draw_figures(view, scene, page, mode);
    if (view->board_code.side)
        draw_qr_code(scene, layout->cells[CELL_BUTTON].box, &view->board_code);
}
