#include "screen.h"

#include <stdio.h>

enum { LINE_BYTES = PHRASE_BYTES + NAME_BYTES + 32 };

const char *phrase(const struct cabinet *cabinet, enum phrase which)
{
    return cabinet->options.phrases[which];
}

const char *mode_phrase(const struct cabinet *cabinet, enum game_mode mode)
{
    return phrase(cabinet, mode == MODE_RAILS ? PHRASE_RAILS : PHRASE_CLASSIC);
}

const char *span_phrase(const struct cabinet *cabinet, enum span span)
{
    static const enum phrase periods[] = {PHRASE_TODAY, PHRASE_THIS_WEEK, PHRASE_THIS_MONTH};
    return phrase(cabinet,
                  span == SPAN_ALL_TIME ? PHRASE_ALL_TIME : periods[cabinet->options.period]);
}

void cell_heading(const struct cabinet *cabinet, struct scene *scene, enum cell_name cell,
                  const char *caption, const char *heading)
{
    draw_figure(scene, cabinet->layout.cells[cell],
                (struct figure){.caption = caption, .value = heading, .colour = YELLOW});
}

void cell_worth(const struct cabinet *cabinet, struct scene *scene, enum cell_name cell)
{
    int points = game_next_catch_points(&cabinet->game);
    char value[16];
    snprintf(value, sizeof value, "+%d", points);
    draw_figure(scene, cabinet->layout.cells[cell],
                (struct figure){.caption = phrase(cabinet, PHRASE_NEXT_CATCH),
                                .value = value,
                                .colour = CREAM,
                                .has_bar = true,
                                .bar = (float)points / POINTS_MOST});
}

void cell_rival(const struct cabinet *cabinet, struct scene *scene, enum cell_name cell)
{
    int score = cabinet->game.score;
    struct rival rival = standings_rival(cabinet->visit.tables, score);
    int goal = rival.row ? rival.row->score : ORIGINAL_RECORD;
    char caption[LINE_BYTES], value[LINE_BYTES];
    snprintf(value, sizeof value, "%d %s", goal - score + 1, phrase(cabinet, PHRASE_TO_GO));
    struct figure figure = {.caption = caption,
                            .value = value,
                            .colour = CREAM,
                            .has_bar = true,
                            .bar = progress(score, rival.passed, (float)goal + 1)};
    if (rival.row) {
        snprintf(caption, sizeof caption, "#%d %s", rival.place + 1,
                 span_phrase(cabinet, rival.span));
    } else if (cabinet->visit.mode == MODE_CLASSIC && score <= ORIGINAL_RECORD) {
        figure.caption = phrase(cabinet, PHRASE_ORIGINAL_RECORD);
    } else {
        enum phrase news = cabinet->visit.record ? PHRASE_NEW_RECORD
                           : score > 0           ? PHRASE_IN_THE_LEAD
                                                 : PHRASE_BE_THE_FIRST;
        figure = (struct figure){.caption = span_phrase(cabinet, SPAN_ALL_TIME),
                                 .value = phrase(cabinet, news),
                                 .colour = YELLOW,
                                 .has_bar = true,
                                 .bar = score > 0};
    }
    draw_figure(scene, cabinet->layout.cells[cell], figure);
}

/* The prouder of the player's two places, or else how far off the table was. */
void cell_place(const struct cabinet *cabinet, struct scene *scene, enum cell_name cell)
{
    const int *places = cabinet->visit.places;
    bool all_time = places[SPAN_ALL_TIME] != NO_PLACE &&
                    (places[SPAN_CURRENT] != 0 || places[SPAN_ALL_TIME] < 3);
    enum span span = all_time ? SPAN_ALL_TIME : SPAN_CURRENT;
    if (places[span] == NO_PLACE) {
        cell_rival(cabinet, scene, cell);
        return;
    }
    char value[16];
    snprintf(value, sizeof value, "#%d", places[span] + 1);
    draw_figure(
        scene, cabinet->layout.cells[cell],
        (struct figure){.caption = span_phrase(cabinet, span), .value = value, .colour = CREAM});
}

void cell_best(const struct cabinet *cabinet, struct scene *scene, enum cell_name cell,
               enum game_mode mode, enum span span)
{
    const struct table *table = &cabinet->standings.tables[mode][span];
    int best = table->count > 0 ? table->rows[0].score : 0;
    bool original = mode == MODE_CLASSIC && span == SPAN_ALL_TIME && best <= ORIGINAL_RECORD;
    char value[16];
    snprintf(value, sizeof value, "%d", original ? ORIGINAL_RECORD : best);

    struct figure figure = {.caption = span == SPAN_ALL_TIME ? phrase(cabinet, PHRASE_RECORD)
                                                             : span_phrase(cabinet, span),
                            .value = value,
                            .note = table->rows[0].name,
                            .colour = cell == CELL_LEAD ? YELLOW : CREAM};
    if (original) {
        figure.caption = phrase(cabinet, PHRASE_ORIGINAL_RECORD);
        figure.note = phrase(cabinet, PHRASE_ORIGINAL_RULES);
    } else if (table->count == 0) {
        figure.value = phrase(cabinet, PHRASE_BE_THE_FIRST);
        figure.note = NULL;
    }
    draw_figure(scene, cabinet->layout.cells[cell], figure);
}

/* Such as "CREDITS 2", or with a credit partly paid, "CREDITS 2 + 1/3". */
static void draw_credits(const struct cabinet *cabinet, struct scene *scene, struct box box)
{
    int price = cabinet->options.coins_per_play;
    char part[32] = "";
    if (cabinet->coins % price)
        snprintf(part, sizeof part, " + %d/%d", cabinet->coins % price, price);
    scene_box(scene, box, 0, GREY);
    scene_text(scene, box_inset(box, box.height * 0.1F), ALIGN_CENTRE, YELLOW, "%s %d%s",
               phrase(cabinet, PHRASE_CREDITS), cabinet->coins / price, part);
}

void cell_invitation(const struct cabinet *cabinet, struct scene *scene, const char *label)
{
    struct box button = cabinet->layout.cells[CELL_BUTTON].box;
    if (cabinet->options.coins_per_play > 0) {
        draw_credits(cabinet, scene, box_snap(box_rows(button, 0.62F, 1)));
        button = box_snap(box_rows(button, 0, 0.62F));
    }
    if (!cabinet_is_paid(cabinet)) {
        struct box coin =
            draw_button(scene, button, phrase(cabinet, PHRASE_INSERT_COIN), RED, CREAM);
        scene_ring(scene, box_centre(coin), coin.width * 0.45F, coin.width * 0.1F, YELLOW);
        scene_disc(scene, box_centre(coin), coin.width * 0.28F, YELLOW);
        return;
    }
    struct box icon = draw_button(scene, button, label, RED, CREAM);
    bool pressed = cabinet_screen_age(cabinet) % MS(1200) >= MS(800);
    draw_device(scene, icon, cabinet->controls.device, (struct point){0, 0}, pressed, CREAM, RED);
}
