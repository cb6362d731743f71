#include "scoreboard_state.h"

#include "contest_cells.h"

#include <catchcourt/look/branding.h>

#include <stdlib.h>

#define EACH_PAGE SECONDS(8)
#define ARRIVAL_SHOWN SECONDS(15)
#define SWEEP_SECONDS 0.5F
#define LEAST_WIDTH_FOR_COLUMNS 720 /* pixels; in fewer, a long name could not be read */

struct scoreboard *scoreboard_create(void)
{
    return calloc(1, sizeof(struct scoreboard));
}

/* The tables take the place of the court, and the code that of the button. */
static struct layout lay_out(const struct cabinet_options *options, int width, int height)
{
    struct layout layout = {.width = width, .height = height};
    struct box screen = {0, 0, width, height};
    float gap = roundf((float)MIN(width, height) * 0.028F), share = 1 - (float)options->margin / 50;
    struct box room =
        box_inset(box_around(box_centre(screen), screen.width * share, screen.height * share), gap);
    bool wide = width * 5 > height * 6;
    struct box head = box_rows(room, 0, wide ? 0.24F : 0.3F);
    struct box top = wide ? head : box_rows(head, 0, 0.56F), code = top;
    code.width = code.height;
    code.x += top.width - code.width;
    top.width -= code.width + gap;
    struct box figures =
        wide ? box_rows(box_columns(top, 0.3F, 1), 0.05F, 0.95F) : box_rows(head, 0.6F, 1);

    layout.logo = box_snap(wide ? box_columns(top, 0, 0.27F) : top);
    layout.cells[CELL_LEAD] = (struct cell){.box = box_snap(box_columns(figures, 0, 0.5F))};
    layout.cells[CELL_SECOND] =
        (struct cell){.box = box_snap(box_columns(figures, 0.54F, 1)), .align = ALIGN_RIGHT};
    layout.cells[CELL_LEAD].caption_height = layout.cells[CELL_SECOND].caption_height =
        figures.height * 0.28F;
    layout.cells[CELL_BUTTON].box = code;
    layout.court = box_snap((struct box){room.x, head.y + head.height + gap, room.width,
                                         room.height - head.height - gap});
    return layout;
}

struct picture_frames scoreboard_frames(const struct cabinet_options *options, int width,
                                        int height)
{
    return (struct picture_frames){
        .of[PICTURE_LOGO] =
            logo_frame_in(lay_out(options, width, height).logo, options->colours.of[COLOUR_PANEL])};
}

void scoreboard_dress(struct scoreboard *board, const struct cabinet_options *options,
                      const struct artwork *artwork, const struct qr_code *code)
{
    board->view.options = *options;
    board->view.artwork = *artwork;
    board->view.board_code = *code;
    board->palette = palette_from(&options->colours);
}

/* One that only moves up into the last place, because another was removed, has not arrived. */
static int place_of_newcomer(const struct table *was, const struct table *is)
{
    for (int place = 0; place < is->count; place++) {
        const struct standing *row = &is->rows[place];
        bool known = was->count == TABLE_ROWS && row->score <= was->rows[TABLE_ROWS - 1].score;
        for (int i = 0; i < was->count; i++)
            known |= was->rows[i].id == row->id;
        if (!known)
            return place;
    }
    return NO_PLACE;
}

void scoreboard_set_standings(struct scoreboard *board, const struct standings *standings,
                              micros now)
{
    for (int i = MODE_COUNT * SPAN_COUNT - 1; i >= 0 && board->has_standings; i--) {
        enum game_mode mode = i % MODE_COUNT;
        enum span span = i / MODE_COUNT;
        const struct table *was = &board->view.standings.tables[mode][span],
                           *is = &standings->tables[mode][span];
        struct arrival *arrival = &board->arrivals[mode][span];
        int place = place_of_newcomer(was, is);
        if (place != NO_PLACE) {
            *arrival = (struct arrival){.place = place, .until = now + ARRIVAL_SHOWN};
            board->held_mode = mode;
            board->held_span = span;
        } else if (was->rows[arrival->place].id != is->rows[arrival->place].id) {
            arrival->until = 0;
        }
    }
    board->view.standings = *standings;
    board->has_standings = true;
}

static bool shows_winners(const struct view *view, enum span span)
{
    const struct contest_notice *contest = &view->standings.contest;
    return span == SPAN_CURRENT && contest->phase == CONTEST_OVER && contest->in_attract;
}

static void draw_column(const struct scoreboard *board, struct scene *scene, struct box box,
                        enum game_mode mode, const struct table *table, struct arrival arrival)
{
    const struct view *view = &board->view;
    struct box title = box_snap(box_rows(box, 0, 0.11F)), rows = box_snap(box_rows(box, 0.11F, 1));
    draw_patch(scene, box_snap(box), COLOUR_COURT);
    scene_box(scene, title, 0, COLOUR_ACCENT);
    scene_text(scene, box_inset(title, title.height * 0.12F), ALIGN_CENTRE, ink_on(COLOUR_ACCENT),
               "%s", mode_phrase(view, mode));

    float swept = ease_out(
        progress(micros_to_seconds(view->now - arrival.until + ARRIVAL_SHOWN), 0, SWEEP_SECONDS));
    swept = view->now < arrival.until ? swept : 0;
    for (int lit = 0; lit < 2; lit++) {
        scene_clip(scene, lit ? box_columns(rows, 0, swept) : box_columns(rows, swept, 1));
        if (scene->clip.width > 0)
            draw_table(scene, rows, table, lit ? arrival.place : NO_PLACE);
    }
    scene_unclip(scene);
}

static void draw_head(const struct view *view, struct scene *scene,
                      const struct contest_notice *over, enum span span)
{
    const struct layout *layout = &view->layout;
    const struct contest_notice *contest = contest_to_announce(view);
    if (view->artwork.pictures[PICTURE_LOGO])
        draw_logo_beside(scene, layout, view->artwork.pictures[PICTURE_LOGO]);
    else
        draw_name(scene, layout->logo, COLOUR_PANEL, view->options.title);
    cell_heading(view, scene, CELL_LEAD, phrase(view, over ? PHRASE_WINNERS : PHRASE_LEADERBOARD),
                 over ? contest_name(view, over) : span_phrase(view, span));
    if (contest)
        cell_contest(view, scene, CELL_SECOND, contest);
    if (view->board_code.side)
        draw_qr_code(scene, layout->cells[CELL_BUTTON].box, &view->board_code);
}

bool scoreboard_draw(struct scoreboard *board, int width, int height, struct wall_clock clock,
                     micros now, struct scene *scene)
{
    struct view *view = &board->view;
    view->layout = lay_out(&view->options, width, height);
    view->wall_clock = clock;
    view->now = now;
    scene_begin(scene, width, height, &board->palette, view->artwork.typeface);
    if (!view_is_open(view)) {
        scene_clear(scene, COLOUR_OFF);
        return false;
    }

    /* A linked cabinet has rows of modes that it does not offer. */
    enum game_mode modes[MODE_COUNT] = {0};
    int count = 0, held_place = 0;
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        held_place = mode == board->held_mode ? count : held_place;
        if (game_mode_has_tables(mode) &&
            (view->options.modes[mode] || view->standings.tables[mode][SPAN_CURRENT].count > 0))
            modes[count++] = mode;
    }
    count = MAX(count, 1);
    struct box court = view->layout.court;
    bool side_by_side = court.width > fmaxf(1.8F * court.height, LEAST_WIDTH_FOR_COLUMNS);
    int columns = side_by_side ? count : 1, turns = (count + columns - 1) / columns;

    /* The current table has two turns in three. */
    bool held = now < board->arrivals[board->held_mode][board->held_span].until;
    int64_t page = now / EACH_PAGE;
    int first = columns * (held ? MIN(held_place, count - 1) / columns : (int)(page % turns));
    enum span span = held ? board->held_span : page / turns % 3 == 2 ? SPAN_ALL_TIME : SPAN_CURRENT;
    bool winners = !held && shows_winners(view, span) && page / turns % 3 == 0;

    float gap = roundf((float)MIN(width, height) * 0.028F);
    if (columns == 1)
        court =
            box_around(box_centre(court), fminf(court.width, court.height * 1.5F), court.height);
    court.width += gap;
    for (int i = 0; i < columns; i++) {
        enum game_mode mode = modes[first + i];
        struct box column =
            box_columns(court, (float)i / (float)columns, (float)(i + 1) / (float)columns);
        column.width -= gap;
        draw_column(board, scene, column, mode,
                    winners ? &view->standings.contest_tables[mode]
                            : &view->standings.tables[mode][span],
                    board->arrivals[mode][span]);
    }
    draw_head(view, scene, winners ? &view->standings.contest : NULL, span);
    return true;
}
