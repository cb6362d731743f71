/* The court, frozen on what ended the round; and after a hit, its last second again, slowly. */
#include "game_over.h"

#include "../warnings.h"

#define FROZEN_FOR MS(900)
#define SLOWDOWN 2
#define SLOW_FOR (SLOWDOWN * MS(RECALLED_TICKS * TICK_MS))
#define LAST_LOOK MS(1300)
#define DEAF_FOR MS(800)
#define LONGEST_WAIT_FOR_DISK SECONDS(8)

static micros replay_ends(const struct view *view)
{
    return FROZEN_FOR + (game_ended_by_hit(&view->visit->play.game) ? SLOW_FOR : 0);
}

/* Initials wait for the disk to answer, so that a power cut meanwhile costs only the name. */
void sign_or_show_table(struct cabinet *cabinet)
{
    const struct view *view = cabinet_view(cabinet);
    const int *places = view->visit->places;
    bool placed = false;
    for (enum span span = 0; span < SPAN_COUNT; span++)
        placed |= places[span] != NO_PLACE;
    if (!placed || !view->options.initials)
        cabinet_go(cabinet, SCREEN_TABLE);
    else if (view->rounds_unstored == 0 || view_screen_age(view) > LONGEST_WAIT_FOR_DISK)
        cabinet_go(cabinet, SCREEN_INITIALS);
}

static void move_on(struct cabinet *cabinet)
{
    if (cabinet_view(cabinet)->visit->record)
        cabinet_go(cabinet, SCREEN_RECORD);
    else
        sign_or_show_table(cabinet);
}

static void enter(struct cabinet *cabinet, void *state)
{
    const struct visit *visit = cabinet_visit(cabinet);
    slow_motion_begin(state, &visit->recent_past, visit->play.game.tick);
}

static micros slow_clock(const struct view *view)
{
    return (view_screen_age(view) - FROZEN_FOR) / SLOWDOWN;
}

static void advance(struct cabinet *cabinet, void *state)
{
    const struct view *view = cabinet_view(cabinet);
    slow_motion_advance(state, &view->visit->recent_past, view->visit->play.game.tick,
                        slow_clock(view));
    if (view_screen_age(view) >=
        replay_ends(view) + (view->visit->record ? FROZEN_FOR / 2 : LAST_LOOK))
        move_on(cabinet);
}

static void gesture(struct cabinet *cabinet, UNUSED void *state, struct gesture gesture)
{
    if (gesture_is_push(gesture))
        move_on(cabinet);
}

/* In the half of the court that the player is not in, so the hit stays in view. */
static void draw_banner(const struct view *view, struct scene *scene, float age)
{
    const struct game *game = &view->visit->play.game;
    struct box court = view->layout.court;
    struct cc_vec at = play_moment(&view->visit->play, view->now).players[0];
    float top = at.y > COURT_SIZE / 2 ? 0.12F : 0.66F;
    struct box banner = box_snap(box_rows(court, top, top + 0.22F));
    enum phrase words = game_ended_by_hit(game) ? PHRASE_GAME_OVER : PHRASE_TIME_UP;

    scene_clip(scene, box_columns(banner, 0, ease_out(progress(age, 0.1F, 0.3F))));
    scene_box(scene, banner, 0, COLOUR_BANNER);
    scene_text(scene, box_inset(banner, court.width * 0.035F), ALIGN_CENTRE,
               highlight_on(COLOUR_BANNER), "%s", phrase(view, words));
    scene_unclip(scene);
}

/* A ring follows the ball that is going to end it. */
static void draw_slow_motion(const struct view *view, const struct play *slow, struct scene *scene)
{
    struct moment moment = play_moment(slow, slow_clock(view));
    int culprit = view->visit->play.game.players[0].contact.ball_index;
    bool low = view->visit->play.game.players[0].contact.player.y < COURT_SIZE / 2;
    struct box tag = box_snap(box_columns(
        box_rows(view->layout.court, low ? 0.85F : 0.04F, low ? 0.96F : 0.15F), 0.3F, 0.7F));
    scene_clip(scene, view->layout.court);
    if (culprit != NO_BALL && culprit < slow->game.ball_count)
        scene_disc(scene, layout_to_screen(&view->layout, slow->game.balls[culprit].at),
                   13 * view->layout.unit, COLOUR_GLOW);
    scene_unclip(scene);
    draw_round(scene, &view->layout, &moment);
    scene_box(scene, tag, 0, COLOUR_BANNER);
    scene_text(scene, box_inset(tag, tag.height * 0.12F), ALIGN_CENTRE, ink_on(COLOUR_BANNER), "%s",
               phrase(view, PHRASE_REPLAY));
}

static void draw(const struct view *view, const void *state, struct scene *scene)
{
    const struct layout *layout = &view->layout;
    struct moment moment = play_moment(&view->visit->play, view->now);
    micros age = view_screen_age(view);
    if (age > FROZEN_FOR && age < replay_ends(view)) {
        draw_slow_motion(view, state, scene);
    } else {
        draw_round(scene, layout, &moment);
        if (!view->visit->record)
            draw_banner(view, scene, micros_to_seconds(age));
    }

    draw_hot_score(scene, layout->cells[CELL_LEAD], phrase(view, PHRASE_SCORE),
                   &moment.game->players[0]);
    cell_progress(view, scene, CELL_SECOND);
    (view_cannot_save(view) ? cell_warning : cell_place)(view, scene, CELL_THIRD);

    struct box button = layout->cells[CELL_BUTTON].box;
    if (!view->awaits_pause) {
        scene_box(scene, button, 0, COLOUR_ACCENT);
        draw_icon(scene, box_rows(button, 0.2F, 0.8F), ICON_ONWARD, ink_on(COLOUR_ACCENT));
    }
}

const struct screen game_over_screen = {
    .name = "game over",
    .state_size = sizeof(struct play),
    .deaf_for = DEAF_FOR,
    .needs_pause = true,
    .enter = enter,
    .advance = advance,
    .gesture = gesture,
    .draw = draw,
};
