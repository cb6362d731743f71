#include "cells.h"

#include "visit.h"

#include <catchcourt/look/mode_looks.h>
#include <catchcourt/util/decimal.h>
#include <catchcourt/util/text.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CAPTION_LETTERS = 12 };

const char *phrase(const struct view *view, enum phrase which)
{
    return view->options.phrases[which];
}

struct wording phrase_with_two(const struct view *view, enum phrase which, const char *first,
                               const char *second)
{
    return phrase_fill(which, phrase(view, which), (const char *[]){first, second});
}

struct wording phrase_with(const struct view *view, enum phrase which, const char *value)
{
    return phrase_with_two(view, which, value, "");
}

struct wording phrase_with_number(const struct view *view, enum phrase which, int number)
{
    return phrase_with(view, which, decimal_whole(number).text);
}

struct wording phrase_bare(const struct view *view, enum phrase which)
{
    struct wording spaced = phrase_with(view, which, ""), bare;
    snprintf(bare.text, sizeof bare.text, "%s", text_trim(spaced.text));
    return bare;
}

struct wording weekday_phrase(const struct view *view, struct wall_clock clock)
{
    struct wording day;
    const char *word = phrase(view, PHRASE_WEEKDAYS);
    for (int i = 0; i < wall_clock_weekday(clock); i++) {
        word += strcspn(word, LIST_SEPARATORS);
        word += strspn(word, LIST_SEPARATORS);
    }
    snprintf(day.text, sizeof day.text, "%.*s", (int)strcspn(word, LIST_SEPARATORS), word);
    return day;
}

const char *mode_phrase(const struct view *view, enum game_mode mode)
{
    return phrase(view, mode_title(mode));
}

const char *contest_name(const struct view *view, const struct contest_notice *contest)
{
    return contest->name[0] ? contest->name : phrase(view, PHRASE_CONTEST);
}

static const char *name_of_span(const struct view *view, const struct contest_notice *contest,
                                enum game_mode mode, enum span span)
{
    static const enum phrase periods[] = {PHRASE_TODAY, PHRASE_THIS_WEEK, PHRASE_THIS_MONTH};
    if (span == SPAN_DAY)
        return phrase(view, PHRASE_TODAY);
    if (span == SPAN_CURRENT && contest->phase == CONTEST_ON && contest->modes[mode])
        return contest_name(view, contest);
    return phrase(view, span == SPAN_ALL_TIME ? PHRASE_ALL_TIME : periods[view->options.period]);
}

/* A caption has one small line, which a long contest's name would not fit. */
static const char *span_caption(const struct view *view, const struct contest_notice *contest,
                                enum game_mode mode, enum span span)
{
    const char *name = name_of_span(view, contest, mode, span);
    return name == contest->name && text_count_letters(name) > CAPTION_LETTERS
               ? phrase(view, PHRASE_CONTEST)
               : name;
}

const char *span_phrase(const struct view *view, enum game_mode mode, enum span span)
{
    return name_of_span(view, &view->standings.contest, mode, span);
}

const char *visit_span_phrase(const struct view *view, enum span span)
{
    return name_of_span(view, &view->visit->contest, view->visit->mode, span);
}

void cell_heading(const struct view *view, struct scene *scene, enum cell_name cell,
                  const char *caption, const char *heading)
{
    draw_figure(scene, view->layout.cells[cell],
                (struct figure){.caption = caption, .value = heading, .colour = PANEL_HIGHLIGHT});
}

void cell_clock(const struct view *view, struct scene *scene, struct cell cell,
                const struct game *game)
{
    int seconds = (int)(game_ticks_left(game) + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    char value[16];
    bool urgent = play_final_count(game) > 0;
    snprintf(value, sizeof value, "%d", seconds);
    if (urgent)
        cell = draw_plate(scene, cell, COLOUR_TEXT);
    draw_figure(scene, cell,
                (struct figure){.caption = phrase(view, PHRASE_TIME),
                                .value = value,
                                .colour = urgent ? highlight_on(COLOUR_TEXT) : COLOUR_TEXT,
                                .plate = urgent ? COLOUR_TEXT : 0,
                                .has_bar = !urgent,
                                .bar = (float)(seconds * TICKS_PER_SECOND) /
                                       (float)game_ticks_allowed(game)});
}

void cell_worth(const struct view *view, struct scene *scene, enum cell_name cell,
                const struct game *game)
{
    if (game_ticks_allowed(game)) {
        cell_clock(view, scene, view->layout.cells[cell], game);
        return;
    }
    int points = game_next_catch_points(game, 0);
    char value[16];
    snprintf(value, sizeof value, "+%d", points);
    draw_figure(scene, view->layout.cells[cell],
                (struct figure){.caption = phrase(view, PHRASE_NEXT_CATCH),
                                .value = value,
                                .colour = COLOUR_TEXT,
                                .has_bar = true,
                                .bar = (float)points / POINTS_MOST});
}

void cell_progress(const struct view *view, struct scene *scene, enum cell_name cell)
{
    const struct player *player = &view->visit->play.game.players[0];
    int previous = view->visit->previous_score;
    if (previous == NO_SCORE) {
        draw_number(scene, view->layout.cells[cell], phrase(view, PHRASE_CATCHES), player->catches,
                    COLOUR_TEXT);
        return;
    }
    struct wording caption = phrase_with_number(view, PHRASE_LAST_GO, previous);
    struct wording change =
        phrase_with_number(view, player->score > previous ? PHRASE_BETTER : PHRASE_WORSE,
                           abs(player->score - previous));
    draw_figure(
        scene, view->layout.cells[cell],
        (struct figure){.caption = caption.text,
                        .value =
                            player->score == previous ? phrase(view, PHRASE_THE_SAME) : change.text,
                        .colour = player->score > previous ? PANEL_HIGHLIGHT : COLOUR_TEXT});
}

void cell_rival(const struct view *view, struct scene *scene, enum cell_name cell)
{
    int score = view->visit->play.game.players[0].score;
    bool in_contest = visit_is_in_contest(view->visit);
    struct rival rival = standings_rival(view->visit->tables, !in_contest, score);
    int original = in_contest || view->visit->tables[SPAN_ALL_TIME].count
                       ? 0
                       : mode_look(view->visit->mode)->original_record;
    int goal = rival.row ? rival.row->score : original;
    struct wording caption, value = phrase_with_number(view, PHRASE_TO_GO, goal - score + 1);
    struct figure figure = {.value = value.text,
                            .colour = COLOUR_TEXT,
                            .has_bar = true,
                            .bar = progress(score, rival.passed, (float)goal + 1)};
    if (rival.row) {
        caption = phrase_with_two(
            view, PHRASE_BEAT, decimal_whole(rival.place + 1).text,
            span_caption(view, &view->visit->contest, view->visit->mode, rival.span));
        figure.caption = caption.text;
    } else if (original > 0 && score <= original) {
        figure.caption = phrase(view, PHRASE_ORIGINAL_RECORD);
    } else {
        enum phrase news = view->visit->record ? PHRASE_NEW_RECORD
                           : score > 0         ? PHRASE_IN_THE_LEAD
                                               : PHRASE_BE_THE_FIRST;
        enum span led = in_contest && !view->visit->record ? SPAN_CURRENT : SPAN_ALL_TIME;
        figure = (struct figure){
            .caption = span_caption(view, &view->visit->contest, view->visit->mode, led),
            .value = phrase(view, news),
            .colour = PANEL_HIGHLIGHT,
            .has_bar = true,
            .bar = score > 0};
    }
    draw_figure(scene, view->layout.cells[cell], figure);
}

void cell_place(const struct view *view, struct scene *scene, enum cell_name cell)
{
    const int *places = view->visit->places;
    /* Only the first few of all time are prouder than a place among the day's rounds. */
    enum { PODIUM = 3 };
    bool all_time = places[SPAN_ALL_TIME] != NO_PLACE && places[SPAN_ALL_TIME] < PODIUM &&
                    view->visit->tables[SPAN_ALL_TIME].count > PODIUM &&
                    !visit_is_in_contest(view->visit);
    bool only_the_day =
        places[SPAN_DAY] == 0 && view->visit->placing.place > view->visit->contest.winners;
    enum span span = all_time ? SPAN_ALL_TIME : only_the_day ? SPAN_DAY : SPAN_CURRENT;
    struct placing placing = view->visit->placing;
    struct wording value =
        span != SPAN_CURRENT
            ? phrase_with_number(view, PHRASE_PLACE, places[span] + 1)
            : phrase_with_two(view, PHRASE_PLACE_OF, decimal_whole(placing.place).text,
                              decimal_whole(placing.of).text);
    draw_figure(scene, view->layout.cells[cell],
                (struct figure){
                    .caption = span_caption(view, &view->visit->contest, view->visit->mode, span),
                    .value = value.text,
                    .colour = COLOUR_TEXT});
}

void cell_best(const struct view *view, struct scene *scene, enum cell_name cell,
               enum game_mode mode, enum span span)
{
    const struct table *table = &view->standings.tables[mode][span];
    int best = table->count > 0 ? table->rows[0].score : 0;
    int record = mode_look(mode)->original_record;
    bool original = record > 0 && span == SPAN_ALL_TIME && table->count == 0;
    char value[16];
    snprintf(value, sizeof value, "%d", original ? record : best);

    struct figure figure = {
        .caption = span == SPAN_ALL_TIME ? phrase(view, PHRASE_RECORD)
                                         : span_caption(view, &view->standings.contest, mode, span),
        .value = value,
        .note = table->rows[0].name,
        .colour = cell == CELL_LEAD ? PANEL_HIGHLIGHT : COLOUR_TEXT};
    if (original) {
        figure.caption = phrase(view, PHRASE_ORIGINAL_RECORD);
        figure.note = phrase(view, PHRASE_ORIGINAL_RULES);
    } else if (table->count == 0) {
        figure.value = phrase(view, PHRASE_BE_THE_FIRST);
        figure.note = NULL;
    }
    draw_figure(scene, view->layout.cells[cell], figure);
}

/* Such as "CREDITS 2", or with a credit partly paid, "CREDITS 2 + 1/3". */
static void draw_credits(const struct view *view, struct scene *scene, struct box box)
{
    int price = view->options.coins_per_play;
    struct decimal count = decimal_whole(view->coins / price);
    if (view->coins % price)
        snprintf(count.text, sizeof count.text, "%d + %d/%d", view->coins / price,
                 view->coins % price, price);
    scene_box(scene, box, 0, COLOUR_RAISED);
    scene_text(scene, box_inset(box, box.height * 0.1F), ALIGN_CENTRE, highlight_on(COLOUR_RAISED),
               "%s", phrase_with(view, PHRASE_CREDITS, count.text).text);
}

void cell_invitation(const struct view *view, struct scene *scene, const char *label)
{
    draw_invitation(view, scene, view->layout.cells[CELL_BUTTON].box, label, COLOUR_ACCENT);
}

void draw_invitation(const struct view *view, struct scene *scene, struct box button,
                     const char *label, tint fill)
{
    if (view->options.coins_per_play > 0) {
        draw_credits(view, scene, box_snap(box_rows(button, 0.62F, 1)));
        button = box_snap(box_rows(button, 0, 0.62F));
    }
    if (view->lacks_controls) {
        scene_box(scene, button, 0, COLOUR_RAISED);
        draw_words(scene, box_inset(button, fminf(button.width, button.height) * 0.18F),
                   ink_on(COLOUR_RAISED), 0, phrase(view, PHRASE_NO_CONTROLS));
        return;
    }
    if (!view_is_paid(view)) {
        struct box coin =
            draw_button(scene, button, phrase(view, PHRASE_INSERT_COIN), COLOUR_ACCENT);
        scene_ring(scene, box_centre(coin), coin.width * 0.45F, coin.width * 0.1F,
                   highlight_on(COLOUR_ACCENT));
        scene_disc(scene, box_centre(coin), coin.width * 0.28F, highlight_on(COLOUR_ACCENT));
        return;
    }
    struct box icon = draw_button(scene, button, label, fill);
    bool pressed = view_screen_age(view) % MS(1200) >= MS(800);
    draw_device(scene, icon, view_device(view), (struct point){0, 0}, pressed, ink_on(fill), fill);
}

void view_draw_cursor(const struct view *view, struct scene *scene)
{
    if (view_device(view) == DEVICE_MOUSE)
        draw_cursor(scene, &view->layout, controls_cursor(view->controls));
}
