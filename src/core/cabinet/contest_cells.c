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
                          INT32_MAX);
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

void draw_winners(const struct view *view, struct scene *scene, const struct table *table,
                  int count)
{
    struct box court = view->layout.court, list = box_rows(court, 0.24F, 0.96F);
    count = MIN(count, table->count);
    float share = 1 / (float)MAX(count, USUAL_WINNERS);
    scene_text(scene, box_columns(box_rows(court, 0.02F, 0.22F), 0.05F, 0.95F), ALIGN_CENTRE,
               COURT_HIGHLIGHT, "%s", phrase(view, PHRASE_WINNERS));
    for (int i = 0; i < count; i++) {
        struct box row = box_snap(box_rows(list, share * (float)i, share * ((float)i + 0.92F)));
        struct box line = box_rows(row, 0.15F, 0.85F);
        tint ground = i == 0 ? COLOUR_LIT : COLOUR_STRIPE, ink = ink_on(ground);
        scene_box(scene, row, 0, ground);
        scene_text(scene, box_columns(line, 0.03F, 0.14F), ALIGN_RIGHT, highlight_on(ground), "%d",
                   i + 1);
        scene_text(scene, box_columns(line, 0.19F, 0.68F), ALIGN_LEFT, ink, "%s",
                   table->rows[i].name);
        scene_text(scene, box_columns(line, 0.71F, 0.96F), ALIGN_RIGHT, ink, "%d",
                   table->rows[i].score);
    }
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
