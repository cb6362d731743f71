/* The choice of mode: one card for each. */
#include "mode_choice.h"

#include "../cells.h"
#include "../screen.h"

#include <catchcourt/look/mode_looks.h>

/* A shaking mouse is never idle, and must not hold the cabinet here. */
#define LONGEST_STAY SECONDS(60)

struct choice {
    enum game_mode lit; /* follows the visit's mode, a moment behind */
    micros lit_since;
};

/* How many modes before this one are on offer. */
static int offered_before(const struct view *view, enum game_mode mode)
{
    int count = 0;
    for (enum game_mode each = 0; each < mode; each++)
        count += view->options.modes[each];
    return count;
}

static struct box card(const struct view *view, enum game_mode mode)
{
    struct box court = view->layout.court;
    float place = (float)offered_before(view, mode),
          places = (float)offered_before(view, MODE_COUNT);
    struct box column =
        box_columns(box_inset(court, court.width * 0.02F), place / places, (place + 1) / places);
    return box_snap(box_inset(column, court.width * 0.02F));
}

void choose_mode_and_play(struct cabinet *cabinet)
{
    const struct view *view = cabinet_view(cabinet);
    struct visit *visit = cabinet_visit(cabinet);
    if (!view_is_open(view)) {
        if (cabinet_screen(cabinet) != SCREEN_ATTRACT)
            cabinet_go(cabinet, SCREEN_ATTRACT);
        return;
    }
    if (!view_is_paid(view)) {
        cabinet_sound(cabinet, SOUND_REFUSE, 0);
        return;
    }
    for (enum game_mode mode = 0; mode < MODE_COUNT && !view->options.modes[visit->mode]; mode++)
        visit->mode = mode;
    cabinet_go(cabinet, offered_before(view, MODE_COUNT) > 1 ? SCREEN_MODES : SCREEN_ROUND);
    cabinet_sound(cabinet, SOUND_SELECT, 0);
}

/* The last mode played is ready to be picked, so one more go is two clicks. */
static void enter(struct cabinet *cabinet, void *state)
{
    struct choice *choice = state;
    const struct view *view = cabinet_view(cabinet);
    *choice = (struct choice){.lit = view->visit->mode, .lit_since = view->now};
    controls_place_cursor(cabinet_controls(cabinet),
                          box_point(card(view, choice->lit), 0.5F, 0.93F));
}

static void advance(struct cabinet *cabinet, void *state)
{
    struct choice *choice = state;
    const struct view *view = cabinet_view(cabinet);
    /* The cards are big, and must not flash however fast the choice is changed. */
    if (choice->lit != view->visit->mode && view->now - choice->lit_since >= FLASH_GAP / 2)
        *choice = (struct choice){.lit = view->visit->mode, .lit_since = view->now};
    if (view_idle_too_long(view) || view_screen_age(view) > LONGEST_STAY)
        cabinet_go(cabinet, SCREEN_ATTRACT);
}

/* The next mode on offer that way, or the same one if there is none. */
static enum game_mode mode_beside(const struct view *view, enum game_mode mode, int way)
{
    for (int each = (int)mode + way; each >= 0 && each < MODE_COUNT; each += way) {
        if (view->options.modes[each])
            return each;
    }
    return mode;
}

static void gesture(struct cabinet *cabinet, UNUSED void *state, struct gesture gesture)
{
    const struct view *view = cabinet_view(cabinet);
    enum game_mode mode = view->visit->mode;
    if (gesture.kind == GESTURE_STEP) {
        bool back = gesture.direction == CONTROL_LEFT || gesture.direction == CONTROL_UP;
        mode = mode_beside(view, mode, back ? -1 : 1);
    } else if (gesture.kind == GESTURE_POINT || gesture.kind == GESTURE_PRESS) {
        for (enum game_mode each = 0; each < MODE_COUNT; each++) {
            if (view->options.modes[each] && box_contains(card(view, each), gesture.at))
                mode = each;
        }
    }
    if (mode != view->visit->mode && !gesture_is_push(gesture))
        cabinet_sound(cabinet, SOUND_STEP, 0);
    cabinet_visit(cabinet)->mode = mode;

    if (gesture_is_push(gesture)) {
        cabinet_go(cabinet, SCREEN_ROUND);
        cabinet_sound(cabinet, SOUND_SELECT, 0);
    }
}

static void draw_card(const struct view *view, struct scene *scene, enum game_mode mode, bool lit)
{
    struct box box = card(view, mode);
    struct box inner = box_snap(box_inset(box, box.width * 0.045F));
    struct box picture = box_snap(box_rows(inner, 0, 0.72F));
    struct box label = box_columns(box_rows(inner, 0.78F, 0.92F), 0.04F, 0.96F);
    scene_box(scene, box, 0, lit ? RED : GOLD);
    scene_box(scene, picture, 0, YELLOW);
    draw_mode_sample(scene, picture, mode);
    label = box_around(box_centre(label), label.width, label.width * 0.26F);
    scene_text(scene, label, ALIGN_CENTRE, lit ? CREAM : INK, "%s", mode_phrase(view, mode));
}

static void draw(const struct view *view, const void *state, struct scene *scene)
{
    const struct choice *choice = state;
    enum game_mode chosen = choice->lit;
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        if (view->options.modes[mode])
            draw_card(view, scene, mode, mode == chosen);
    }
    cell_heading(view, scene, CELL_LEAD, phrase(view, PHRASE_CHOOSE), mode_phrase(view, chosen));
    cell_best(view, scene, CELL_SECOND, chosen, SPAN_CURRENT);
    cell_best(view, scene, CELL_THIRD, chosen, SPAN_ALL_TIME);
    cell_invitation(view, scene, phrase(view, PHRASE_PLAY));
    view_draw_cursor(view, scene);
}

const struct screen modes_screen = {
    .name = "modes",
    .state_size = sizeof(struct choice),
    .deaf_for = FLASH_GAP,
    .enter = enter,
    .advance = advance,
    .gesture = gesture,
    .draw = draw,
};
