/* The court, frozen on what ended the round. */
#include "../cells.h"
#include "../screen.h"

#define BANNER_AFTER MS(600)
#define DEAF_FOR MS(1100)
#define STAY MS(3200)
#define LONGEST_WAIT_FOR_DISK SECONDS(8)

/* Initials wait for the disk to answer, so that a power cut meanwhile costs only the name. */
static void move_on(struct cabinet *cabinet)
{
    const struct view *view = cabinet_view(cabinet);
    const int *places = view->visit->places;
    bool placed = places[SPAN_CURRENT] != NO_PLACE || places[SPAN_ALL_TIME] != NO_PLACE;
    if (!placed || !view->options.initials)
        cabinet_go(cabinet, SCREEN_TABLE);
    else if (view->rounds_unstored == 0 || view_screen_age(view) > LONGEST_WAIT_FOR_DISK)
        cabinet_go(cabinet, SCREEN_INITIALS);
}

static void advance(struct cabinet *cabinet, UNUSED void *state)
{
    if (view_screen_age(cabinet_view(cabinet)) >= STAY)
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
    float top = game->player.y > COURT_SIZE / 2 ? 0.12F : 0.66F;
    struct box banner = box_snap(box_rows(court, top, top + 0.22F));
    bool hit = game->end == END_BALL || game->end == END_RAIL, record = view->visit->record;
    enum phrase words = record ? PHRASE_NEW_RECORD : hit ? PHRASE_GAME_OVER : PHRASE_TIME_UP;

    scene_clip(scene, box_columns(banner, 0, ease_out(progress(age, 0, 0.25F))));
    scene_box(scene, banner, 0, record ? RED : INK);
    scene_text(scene, box_inset(banner, court.width * 0.035F), ALIGN_CENTRE,
               record ? CREAM : YELLOW, "%s", phrase(view, words));
    scene_unclip(scene);
}

static void draw(const struct view *view, UNUSED const void *state, struct scene *scene)
{
    const struct game *game = &view->visit->play.game;
    const struct layout *layout = &view->layout;
    micros age = view_screen_age(view);
    draw_round(scene, layout, game, &view->visit->play.effects, game->player, 0, view->now);
    if (age > BANNER_AFTER)
        draw_banner(view, scene, micros_to_seconds(age - BANNER_AFTER));

    draw_number(scene, layout->cells[CELL_LEAD], phrase(view, PHRASE_SCORE), game->score, YELLOW);
    draw_number(scene, layout->cells[CELL_SECOND], phrase(view, PHRASE_CATCHES), game->catches,
                CREAM);
    cell_place(view, scene, CELL_THIRD);

    struct box button = layout->cells[CELL_BUTTON].box;
    if (age >= DEAF_FOR) {
        scene_box(scene, button, 0, RED);
        draw_icon(scene, box_rows(button, 0.2F, 0.8F), ICON_ONWARD, CREAM);
    }
}

const struct screen game_over_screen = {
    .name = "game over",
    .deaf_for = DEAF_FOR,
    .advance = advance,
    .gesture = gesture,
    .draw = draw,
};
