#include "scoreboard_state.h"

#include "contest_cells.h"
#include "winners.h"

#include <catchcourt/look/branding.h>

#include <stdlib.h>
#include <string.h>

#define EACH_PAGE SECONDS(8)
#define ARRIVAL_SHOWN SECONDS(15)
#define SWEEP_SECONDS 0.5F
#define LEAST_WIDTH_FOR_COLUMNS 720 /* pixels; in fewer, a long name could not be read */

enum { PAGE_LIMIT = 4 };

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
    /* When a contest starts or ends, the tables are other tables, and their rows are no news. */
    const struct contest_notice *contest = &standings->contest;
    bool comparable = board->has_standings && contest->phase == board->view.standings.contest.phase;
    if (!comparable)
        memset(board->arrivals, 0, sizeof board->arrivals);
    for (int i = MODE_COUNT * SPAN_COUNT - 1; i >= 0 && comparable; i--) {
        enum game_mode mode = i % MODE_COUNT;
        enum span span = i / MODE_COUNT;
        const struct table *was = &board->view.standings.tables[mode][span],
                           *is = &standings->tables[mode][span];
        struct arrival *arrival = &board->arrivals[mode][span];
        int place = place_of_newcomer(was, is);
        bool shown =
            contest->phase != CONTEST_ON || (contest->modes[mode] && span != SPAN_ALL_TIME);
        if (place != NO_PLACE && shown) {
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

/* The table of all time steps aside during a contest. Otherwise it has one turn in three. */
static int list_pages(const struct scoreboard *board, struct page pages[PAGE_LIMIT])
{
    const struct view *view = &board->view;
    const struct contest_notice *contest = &view->standings.contest;
    bool on = contest->phase == CONTEST_ON, has_day_winners = false;
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
        has_day_winners |= day_winners_are_news(view, mode);
    int count = 0;
    pages[count++] = (struct page){.kind = winners_are_news(view) ? SHOWS_WINNERS : SHOWS_TABLE};
    if (scoreboard_has_event(board))
        return count;
    if (on && contest->daily_prize[0])
        pages[count++] = (struct page){.span = SPAN_DAY};
    if (has_day_winners)
        pages[count++] = (struct page){.kind = SHOWS_DAY_WINNERS};
    if (!on) {
        pages[count++] = (struct page){.span = SPAN_CURRENT};
        pages[count++] = (struct page){.span = SPAN_ALL_TIME};
    }
    return count;
}

/* A linked cabinet has rows of modes that it does not offer. There is always at least one. */
static int list_modes(const struct view *view, bool of_contest, enum game_mode modes[MODE_COUNT])
{
    const struct standings *standings = &view->standings;
    int count = 0;
    modes[0] = MODE_CLASSIC;
    for (enum game_mode mode = MODE_COUNT; mode-- > 0;)
        modes[0] = of_contest && standings->contest.modes[mode] ? mode : modes[0];
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        const struct table *table =
            of_contest ? &standings->contest_tables[mode] : &standings->tables[mode][SPAN_CURRENT];
        if ((of_contest ? standings->contest.modes[mode] : game_mode_has_tables(mode)) &&
            (view->options.modes[mode] || table->count > 0))
            modes[count++] = mode;
    }
    return MAX(count, 1);
}

static void draw_column(const struct scoreboard *board, struct scene *scene, struct box box,
                        enum game_mode mode, struct page page)
{
    const struct view *view = &board->view;
    const struct table *table = &view->standings.tables[mode][page.span];
    struct arrival arrival = board->arrivals[mode][page.span];
    struct box title = box_snap(box_rows(box, 0, 0.11F)), rows = box_snap(box_rows(box, 0.11F, 1));
    draw_patch(scene, box_snap(box), COLOUR_COURT);
    scene_box(scene, title, 0, COLOUR_ACCENT);
    scene_text(scene, box_inset(title, title.height * 0.12F), ALIGN_CENTRE, ink_on(COLOUR_ACCENT),
               "%s", mode_phrase(view, mode));

    if (page.kind != SHOWS_TABLE) {
        (page.kind == SHOWS_WINNERS ? draw_winners : draw_day_winners)(
            view, scene, box_rows(rows, 0.03F, 1), mode);
        return;
    }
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

/* Where there is room for only one column, each of a page's modes has a turn. */
struct turn {
    struct page page;
    int count;
    enum game_mode modes[MODE_COUNT];
};

static struct turn turn_now(const struct scoreboard *board, bool side_by_side)
{
    const struct view *view = &board->view;
    struct page pages[PAGE_LIMIT];
    struct turn turns[PAGE_LIMIT * MODE_COUNT];
    int page_count = list_pages(board, pages), count = 0;
    bool held = !scoreboard_has_event(board) &&
                view->now < board->arrivals[board->held_mode][board->held_span].until;
    if (held) {
        pages[0] = (struct page){.span = board->held_span};
        page_count = 1;
    }
    for (int i = 0; i < page_count; i++) {
        struct turn all = {.page = pages[i]};
        all.count = list_modes(
            view, pages[i].kind != SHOWS_TABLE || view->standings.contest.phase == CONTEST_ON,
            all.modes);
        if (side_by_side)
            turns[count++] = all;
        for (int j = 0; j < (held ? 1 : all.count) && !side_by_side; j++)
            turns[count++] = (struct turn){
                .page = pages[i], .count = 1, .modes = {held ? board->held_mode : all.modes[j]}};
    }
    return turns[view->now / EACH_PAGE % MAX(count, 1)];
}

bool scoreboard_draw(struct scoreboard *board, int width, int height, struct wall_clock clock,
                     micros now, struct scene *scene)
{
    struct view *view = &board->view;
    view->layout = lay_out(&view->options, width, height);
    view->wall_clock = clock;
    view->now = now;
    if (view->standings.contest.provisional)
        board->last_provisional = clock.seconds;
    scene_begin(scene, width, height, &board->palette, view->artwork.typeface);
    if (!view_is_open(view)) {
        scene_clear(scene, COLOUR_OFF);
        return false;
    }

    if (scoreboard_celebrates(board))
        draw_confetti(scene, (struct box){0, 0, width, height}, COLOUR_ACCENT, COLOUR_COURT,
                      now % SECONDS(600));
    struct box court = view->layout.court;
    struct turn turn =
        turn_now(board, court.width > fmaxf(1.8F * court.height, LEAST_WIDTH_FOR_COLUMNS));
    float gap = roundf((float)MIN(width, height) * 0.028F), columns = (float)turn.count;
    if (turn.count == 1)
        court =
            box_around(box_centre(court), fminf(court.width, court.height * 1.5F), court.height);
    court.width += gap;
    for (int i = 0; i < turn.count; i++) {
        struct box column = box_columns(court, (float)i / columns, (float)(i + 1) / columns);
        column.width -= gap;
        draw_column(board, scene, column, turn.modes[i], turn.page);
    }
    scoreboard_draw_head(board, scene, turn.page, turn.modes[0]);
    return true;
}
