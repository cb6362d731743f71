/* The court, frozen on what ended the round. */
#include "../screen.h"

#define BANNER_AFTER MS(600)
#define DEAF_FOR MS(1100)
#define STAY MS(3200)
#define LONGEST_WAIT_FOR_DISK SECONDS(8)

/* A score is on the disk before its player is asked for initials. */
static void move_on(struct cabinet *cabinet)
{
    const int *places = cabinet->visit.places;
    bool placed = places[SPAN_CURRENT] != NO_PLACE || places[SPAN_ALL_TIME] != NO_PLACE;
    if (!placed || !cabinet->options.initials)
        cabinet_go(cabinet, SCREEN_TABLE);
    else if (cabinet->rounds_unstored == 0 || cabinet_screen_age(cabinet) > LONGEST_WAIT_FOR_DISK)
        cabinet_go(cabinet, SCREEN_INITIALS);
}

static void advance(struct cabinet *cabinet)
{
    if (cabinet_screen_age(cabinet) >= STAY)
        move_on(cabinet);
}

static void gesture(struct cabinet *cabinet, struct gesture gesture)
{
    if (gesture_is_push(gesture))
        move_on(cabinet);
}

/* In the half of the court that the player is not in, so the hit stays in view. */
static void draw_banner(const struct cabinet *cabinet, struct scene *scene, float age)
{
    const struct game *game = &cabinet->game;
    struct box court = cabinet->layout.court;
    float top = game->player.y > COURT_SIZE / 2 ? 0.12F : 0.66F;
    struct box banner = box_snap(box_rows(court, top, top + 0.22F));
    bool hit = game->end == END_BALL || game->end == END_RAIL, record = cabinet->visit.record;
    enum phrase words = record ? PHRASE_NEW_RECORD : hit ? PHRASE_GAME_OVER : PHRASE_TIME_UP;

    scene_clip(scene, box_columns(banner, 0, ease_out(progress(age, 0, 0.25F))));
    scene_box(scene, banner, 0, record ? RED : INK);
    scene_text(scene, box_inset(banner, court.width * 0.035F), ALIGN_CENTRE,
               record ? CREAM : YELLOW, "%s", phrase(cabinet, words));
    scene_unclip(scene);
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
    const struct game *game = &cabinet->game;
    const struct layout *layout = &cabinet->layout;
    micros age = cabinet_screen_age(cabinet);
    draw_round(scene, layout, game, &cabinet->effects, game->player, 0, cabinet->now);
    if (age > BANNER_AFTER)
        draw_banner(cabinet, scene, micros_to_seconds(age - BANNER_AFTER));

    draw_number(scene, layout->cells[CELL_LEAD], phrase(cabinet, PHRASE_SCORE), game->score,
                YELLOW);
    draw_number(scene, layout->cells[CELL_SECOND], phrase(cabinet, PHRASE_CATCHES), game->catches,
                CREAM);
    cell_place(cabinet, scene, CELL_THIRD);

    struct box button = layout->cells[CELL_BUTTON].box;
    if (age >= DEAF_FOR) {
        scene_box(scene, button, 0, RED);
        draw_icon(scene, box_rows(button, 0.2F, 0.8F), ICON_ONWARD, CREAM);
    }
}

const struct screen screen_game_over = {.name = "game over",
                                        .deaf_for = DEAF_FOR,
                                        .advance = advance,
                                        .gesture = gesture,
                                        .draw = draw};
