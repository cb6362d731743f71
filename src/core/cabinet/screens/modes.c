/* The choice of mode: one card for each. */
#include "../screen.h"

#include <catchcourt/util/numbers.h>

/* A shaking mouse is never idle, and must not hold the cabinet here. */
#define LONGEST_STAY SECONDS(60)

static struct box card(const struct cabinet *cabinet, enum game_mode mode)
{
    struct box court = cabinet->layout.court;
    struct box half = box_columns(box_inset(court, court.width * 0.02F), (float)mode / MODE_COUNT,
                                  (float)(mode + 1) / MODE_COUNT);
    return box_snap(box_inset(half, court.width * 0.02F));
}

void cabinet_begin_visit(struct cabinet *cabinet)
{
    if (!cabinet_is_paid(cabinet)) {
        cabinet_request(cabinet, (struct request){.kind = REQUEST_SOUND, .sound = SOUND_REFUSE});
        return;
    }
    int offered = 0;
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        offered += cabinet->options.modes[mode];
        if (!cabinet->options.modes[cabinet->visit.mode])
            cabinet->visit.mode = mode;
    }
    cabinet_go(cabinet, offered > 1 ? SCREEN_MODES : SCREEN_ROUND);
    cabinet_sound(cabinet, SOUND_SELECT, 0);
}

/* The last mode played is ready to be picked, so one more go is two clicks. */
static void enter(struct cabinet *cabinet)
{
    cabinet->modes = (struct modes){.lit = cabinet->visit.mode, .lit_since = cabinet->now};
    cabinet->controls.cursor = box_point(card(cabinet, cabinet->visit.mode), 0.5F, 0.93F);
}

static void advance(struct cabinet *cabinet)
{
    /* The cards are big, and must not flash however fast the choice is changed. */
    struct modes *modes = &cabinet->modes;
    if (modes->lit != cabinet->visit.mode && cabinet->now - modes->lit_since >= FLASH_GAP / 2)
        *modes = (struct modes){.lit = cabinet->visit.mode, .lit_since = cabinet->now};
    if (cabinet_idle_too_long(cabinet) || cabinet_screen_age(cabinet) > LONGEST_STAY)
        cabinet_go(cabinet, SCREEN_ATTRACT);
}

static void gesture(struct cabinet *cabinet, struct gesture gesture)
{
    enum game_mode mode = cabinet->visit.mode;
    if (gesture.kind == GESTURE_STEP) {
        bool back = gesture.direction == CONTROL_LEFT || gesture.direction == CONTROL_UP;
        mode = CLAMP((int)mode + (back ? -1 : 1), 0, MODE_COUNT - 1);
    } else if (gesture.kind == GESTURE_POINT || gesture.kind == GESTURE_PRESS) {
        for (enum game_mode each = 0; each < MODE_COUNT; each++) {
            if (box_contains(card(cabinet, each), gesture.at))
                mode = each;
        }
    }
    if (mode != cabinet->visit.mode && !gesture_is_push(gesture))
        cabinet_sound(cabinet, SOUND_STEP, 0);
    cabinet->visit.mode = mode;

    if (gesture_is_push(gesture)) {
        cabinet_go(cabinet, SCREEN_ROUND);
        cabinet_sound(cabinet, SOUND_SELECT, 0);
    }
}

static void draw_sample(struct scene *scene, struct box box, enum game_mode mode)
{
    static const struct point balls[] = {{0.2F, 0.16F}, {0.84F, 0.52F}, {0.7F, 0.87F}};
    float size = box.width;
    for (int i = 0; i < COUNT(balls); i++)
        scene_disc(scene, box_point(box, balls[i].x, balls[i].y), size * 0.06F, GREY);
    if (mode == MODE_RAILS) {
        scene_line(scene, box_point(box, 0.15F, 0.5F), box_point(box, 0.48F, 0.27F), size * 0.028F,
                   GREY);
        scene_line(scene, box_point(box, 0.5F, 0.48F), box_point(box, 0.82F, 0.72F), size * 0.028F,
                   GREY);
    } else {
        scene_disc(scene, box_point(box, 0.42F, 0.44F), size * 0.06F, GREY);
    }
    draw_target(scene, box_point(box, 0.74F, 0.2F), size * 0.24F);
    draw_player(scene, box_point(box, 0.29F, 0.76F), size * 0.12F);
}

static void draw_card(const struct cabinet *cabinet, struct scene *scene, enum game_mode mode)
{
    struct box box = card(cabinet, mode);
    bool lit = mode == cabinet->modes.lit;
    struct box inner = box_snap(box_inset(box, box.width * 0.045F));
    struct box picture = box_snap(box_rows(inner, 0, 0.72F));
    struct box label = box_columns(box_rows(inner, 0.78F, 0.92F), 0.04F, 0.96F);
    scene_box(scene, box, 0, lit ? RED : GOLD);
    scene_box(scene, picture, 0, YELLOW);
    draw_sample(scene, picture, mode);
    label = box_around(box_centre(label), label.width, label.width * 0.26F);
    scene_text(scene, label, ALIGN_CENTRE, lit ? CREAM : INK, "%s", mode_phrase(cabinet, mode));
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
    enum game_mode chosen = cabinet->modes.lit;
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
        draw_card(cabinet, scene, mode);
    cell_heading(cabinet, scene, CELL_LEAD, phrase(cabinet, PHRASE_CHOOSE),
                 mode_phrase(cabinet, chosen));
    cell_best(cabinet, scene, CELL_SECOND, chosen, SPAN_CURRENT);
    cell_best(cabinet, scene, CELL_THIRD, chosen, SPAN_ALL_TIME);
    cell_invitation(cabinet, scene, phrase(cabinet, PHRASE_PLAY));
    if (cabinet->controls.device == DEVICE_MOUSE)
        draw_cursor(scene, &cabinet->layout, cabinet->controls.cursor);
}

const struct screen screen_modes = {.name = "modes",
                                    .deaf_for = FLASH_GAP,
                                    .enter = enter,
                                    .advance = advance,
                                    .gesture = gesture,
                                    .draw = draw};
