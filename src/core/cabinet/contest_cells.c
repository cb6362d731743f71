#include "contest_cells.h"

#include <catchcourt/util/numbers.h>

#include <stdio.h>

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, ONE_LINE_LETTERS = 12 };

struct countdown {
    enum phrase caption;
    struct wording time;
};

bool contest_is_on(const struct view *view)
{
    const struct contest_notice *contest = &view->standings.contest;
    return contest->phase == CONTEST_ON && view->wall_clock.seconds < contest->ends;
}

bool contest_counts(const struct view *view, enum game_mode mode)
{
    return contest_is_on(view) && view->standings.contest.modes[mode];
}

bool contest_has_day_table(const struct view *view, enum game_mode mode)
{
    return contest_counts(view, mode) && view->standings.contest.daily_prize[0];
}

const struct contest_notice *contest_to_announce(const struct view *view)
{
    const struct standings *standings = &view->standings;
    return contest_is_on(view)                             ? &standings->contest
           : standings->next_contest.phase == CONTEST_SOON ? &standings->next_contest
                                                           : NULL;
}

static struct countdown countdown_of(const struct view *view, const struct contest_notice *contest)
{
    bool soon = contest->phase == CONTEST_SOON;
    struct countdown countdown = {.caption = soon ? PHRASE_STARTS_IN : PHRASE_ENDS_IN};
    int left = (int)CLAMP((soon ? contest->starts : contest->ends) - view->wall_clock.seconds, 0,
                          INT32_MAX - DAY);
    if (left >= 2 * DAY)
        countdown.time = phrase_with_number(view, PHRASE_DAYS, (left + DAY / 2) / DAY);
    else if (left >= HOUR)
        snprintf(countdown.time.text, sizeof countdown.time.text, "%d:%02d:%02d", left / HOUR,
                 left % HOUR / MINUTE, left % MINUTE);
    else
        snprintf(countdown.time.text, sizeof countdown.time.text, "%d:%02d", left / MINUTE,
                 left % MINUTE);
    return countdown;
}

void cell_contest(const struct view *view, struct scene *scene, enum cell_name cell,
                  const struct contest_notice *contest)
{
    struct countdown countdown = countdown_of(view, contest);
    struct wording both = phrase_with(view, countdown.caption, countdown.time.text);
    bool running = view->wall_clock.seconds < contest->ends;
    if (contest->prize[0])
        cell_heading(view, scene, cell, running ? both.text : phrase(view, PHRASE_PRIZE),
                     contest->prize);
    else
        cell_heading(view, scene, cell, phrase_bare(view, countdown.caption).text,
                     countdown.time.text);
}

void cell_daily_prize(const struct view *view, struct scene *scene, enum cell_name cell,
                      const struct contest_notice *contest)
{
    cell_heading(view, scene, cell, phrase(view, PHRASE_DAILY_PRIZE), contest->daily_prize);
}

void cell_contest_modes(const struct view *view, struct scene *scene, enum cell_name cell,
                        const struct contest_notice *contest)
{
    char list[MODE_COUNT * (PHRASE_BYTES + 2)] = "";
    int used = 0;
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        if (contest->modes[mode])
            used += snprintf(list + used, sizeof list - used, "%s%s", used ? ", " : "",
                             mode_phrase(view, mode));
    }
    struct cell room = view->layout.cells[cell];
    room.box.height *= 0.95F; /* a comma hangs below its line */
    draw_figure(scene, room,
                (struct figure){.caption = phrase(view, PHRASE_MODES_COUNT),
                                .value = list,
                                .colour = COLOUR_TEXT});
}

void draw_contest_poster(const struct view *view, struct scene *scene,
                         const struct contest_notice *contest)
{
    struct box court = view->layout.court, column = box_columns(court, 0.05F, 0.95F);
    struct countdown countdown = countdown_of(view, contest);
    const char *name = contest_name(view, contest);
    scene_box(scene, box_snap(box_rows(court, contest->prize[0] ? 0.28F : 0.06F, 0.68F)), 0,
              COLOUR_LIT);
    if (contest->prize[0]) {
        draw_words(scene, box_rows(column, 0.02F, 0.26F), COURT_INK, ONE_LINE_LETTERS, name);
        scene_text(scene, box_rows(column, 0.3F, 0.38F), ALIGN_CENTRE, highlight_on(COLOUR_LIT),
                   "%s", phrase(view, PHRASE_PRIZE));
        draw_words(scene, box_rows(column, 0.38F, 0.66F), ink_on(COLOUR_LIT), ONE_LINE_LETTERS,
                   contest->prize);
    } else {
        draw_words(scene, box_rows(column, 0.15F, 0.59F), ink_on(COLOUR_LIT), ONE_LINE_LETTERS,
                   name);
    }
    scene_text(scene, box_rows(column, 0.705F, 0.785F), ALIGN_CENTRE, COURT_HIGHLIGHT, "%s",
               phrase_bare(view, countdown.caption).text);
    scene_text(scene, box_rows(column, 0.785F, 0.98F), ALIGN_CENTRE, COURT_INK, "%s",
               countdown.time.text);
}

void cell_ticket(const struct view *view, struct scene *scene, enum cell_name cell)
{
    const char *code = view->visit->ticket.text;
    char spaced[TICKET_BYTES + 1];
    snprintf(spaced, sizeof spaced, "%.3s %s", code, code + 3);
    draw_figure(scene, view->layout.cells[cell],
                (struct figure){.caption = phrase(view, PHRASE_TICKET),
                                .value = spaced,
                                .colour = COLOUR_TEXT});
}
