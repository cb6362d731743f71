/* The rules without words, in three acts: catch the square, reverse a ball, be hit by one. */
#include <catchcourt/look/draw.h>

/* Places are in court units and times in seconds. The pieces are drawn larger than life. */
#define SIZE 2.0F
#define ROW 105.0F
#define START_X 55.0F
#define TARGET_X 255.0F
#define STOP_X (TARGET_X - 20 * SIZE)
#define BALL_X 35.0F
#define CONTACT_X (STOP_X - 15 * SIZE)

#define MOVE_AT 0.7F
#define CATCH_AT 2.0F
#define BALL_AT 2.9F
#define REVERSE_AT 4.3F
#define HIT_AT 7.4F
#define BALL_SPEED 95.0F

static struct point place(const struct layout *layout, float x, float y)
{
    return (struct point){layout->court.x + x * layout->unit, layout->court.y + y * layout->unit};
}

static micros at_second(float seconds)
{
    return (micros)(seconds * 1e6F);
}

/* Towards the player, back again after the reversal, off the wall, and home. */
static float ball_x(float time)
{
    const float wall = 5 * SIZE, turn = BALL_X + BALL_SPEED * (REVERSE_AT - BALL_AT);
    const float bounce_at = REVERSE_AT + (turn - wall) / BALL_SPEED;
    if (time < REVERSE_AT)
        return mix(BALL_X, turn, progress(time, BALL_AT, REVERSE_AT));
    if (time < bounce_at)
        return mix(turn, wall, progress(time, REVERSE_AT, bounce_at));
    return mix(wall, CONTACT_X, progress(time, bounce_at, HIT_AT));
}

static void draw_pieces(struct scene *scene, const struct layout *layout, float player_x,
                        micros age)
{
    float time = micros_to_seconds(age), unit = layout->unit * SIZE;
    struct effect caught = {
        .kind = EFFECT_CATCH, .at = {TARGET_X, ROW}, .start = at_second(CATCH_AT)};
    struct effect hit = {
        .kind = EFFECT_HIT, .at = {CONTACT_X, ROW}, .points = 0, .start = at_second(HIT_AT)};
    struct point ball = place(layout, ball_x(time), ROW);
    effect_draw(scene, layout, &caught, SIZE, age);
    effect_draw(scene, layout, &hit, SIZE * 0.8F, age);
    effect_draw_reversal(scene, ball, 7 * unit, (age - at_second(REVERSE_AT)) / 2);

    if (time < CATCH_AT)
        draw_target(scene, place(layout, TARGET_X, ROW), 20 * unit);
    draw_player(scene, place(layout, player_x, ROW), 10 * unit);
    scene_disc(scene, ball, 5 * unit, faded(COLOUR_BALL, progress(time, CATCH_AT, BALL_AT)));
    if (time >= CATCH_AT && time < BALL_AT)
        draw_icon(scene, box_around(place(layout, TARGET_X, ROW - 62), 30 * unit, 30 * unit),
                  ICON_TICK, COURT_INK);
    if (time >= HIT_AT)
        draw_icon(scene, box_around(place(layout, CONTACT_X, ROW + 140), 45 * unit, 45 * unit),
                  ICON_CROSS, COURT_HIGHLIGHT);
}

static void draw_hands(struct scene *scene, const struct layout *layout, enum device_kind device,
                       float player_x, float time)
{
    float side = 110 * layout->unit;
    bool moving = time > MOVE_AT && time < CATCH_AT;
    bool pressed = time >= REVERSE_AT - 0.1F && time < REVERSE_AT + 0.6F;
    if (device != DEVICE_TOUCH) {
        float x = device == DEVICE_MOUSE ? player_x : 160;
        draw_device(scene, box_around(place(layout, x, 235), side, side), device,
                    (struct point){moving, 0}, pressed, COURT_INK, COLOUR_COURT);
        return;
    }
    struct point tips[] = {place(layout, player_x, ROW + 22), place(layout, 80, 215)};
    for (int i = 0; i < (fabsf(time - REVERSE_AT) < 0.8F ? 2 : 1); i++)
        draw_device(scene, hand_box(tips[i], side), device, (struct point){0, 0}, i == 1 && pressed,
                    COURT_INK, COLOUR_COURT);
}

void draw_rule(struct scene *scene, struct box cell, enum act act, enum device_kind device)
{
    draw_patch(scene, cell, COLOUR_COURT);
    struct box row = box_fit(box_inset(cell, fminf(cell.width, cell.height) * 0.14F), 3.4F);
    struct box cause = box_columns(row, 0, 0.55F), result = box_columns(row, 0.7F, 1);
    float size = row.height;
    if (act == ACT_REVERSE) {
        draw_reversing(scene, cause, device, true, COURT_INK, COLOUR_COURT);
        draw_icon(scene, result, ICON_REVERSE, COURT_INK);
        return;
    }
    draw_player(scene, box_point(cause, 0.27F, 0.5F), size * 0.4F);
    if (act == ACT_CATCH)
        draw_target(scene, box_point(cause, 0.74F, 0.5F), size * 0.8F);
    else
        scene_disc(scene, box_point(cause, 0.62F, 0.5F), size * 0.24F, COLOUR_BALL);
    draw_icon(scene, result, act == ACT_CATCH ? ICON_TICK : ICON_CROSS,
              act == ACT_CATCH ? COURT_INK : COURT_HIGHLIGHT);
}

void draw_how_to(struct scene *scene, const struct layout *layout, enum device_kind device,
                 micros age)
{
    float time = micros_to_seconds(age);
    float player_x = mix(START_X, STOP_X, ease_both(progress(time, MOVE_AT, CATCH_AT)));
    scene_clip(scene, layout->court);
    if (time < HIT_AT)
        draw_hands(scene, layout, device, player_x, time);
    draw_pieces(scene, layout, player_x, age);
    scene_unclip(scene);

    enum act now = time < BALL_AT ? ACT_CATCH : time < REVERSE_AT + 1.5F ? ACT_REVERSE : ACT_HIT;
    for (enum act act = ACT_CATCH; act <= ACT_HIT; act++) {
        struct box cell = layout->cells[CELL_LEAD + act].box;
        draw_rule(scene, cell, act, device);
        scene_box(scene, cell, 0, faded(COLOUR_PANEL, act == now ? 0 : 0.45F));
    }
}
