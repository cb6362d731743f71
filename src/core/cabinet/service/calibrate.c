/*
 * Touch calibration. Three touches give the map from where the panel says a finger is to where it
 * is. A fourth must land where that map says, or nothing changes.
 */
#include "service.h"

#include <catchcourt/util/rotation.h>

#define EACH_MARK SECONDS(15)
#define CLOSE_ENOUGH 0.05F /* of the panel */

enum { CALIBRATION_POINTS = 3 };

struct touches {
    struct point felt[CALIBRATION_POINTS];
    int count;
    micros mark_shown;
    bool missed;
};

static const struct point marks[CALIBRATION_POINTS + 1] = {
    {0.1F, 0.12F}, {0.9F, 0.12F}, {0.5F, 0.88F}, {0.85F, 0.8F}};

static struct point on_panel(const struct view *view, int mark)
{
    return rotation_apply(view->layout.rotation, marks[mark], 1, 1);
}

static float cross(struct point a, struct point b)
{
    return a.x * b.y - a.y * b.x;
}

static struct point between(struct point from, struct point to)
{
    return (struct point){to.x - from.x, to.y - from.y};
}

/* Cramer's rule. False if the touches were nearly in one line. */
static bool solve(const struct view *view, const struct point *felt, struct calibration *map)
{
    struct point origin = on_panel(view, 0);
    struct point u = between(felt[0], felt[1]), v = between(felt[0], felt[2]);
    struct point p = between(origin, on_panel(view, 1)), q = between(origin, on_panel(view, 2));
    float area = cross(u, v);
    if (fabsf(area) < 0.01F)
        return false;
    *map = (struct calibration){
        .set = true,
        .matrix = {(p.x * v.y - q.x * u.y) / area, (q.x * u.x - p.x * v.x) / area, 0,
                   (p.y * v.y - q.y * u.y) / area, (q.y * u.x - p.y * v.x) / area, 0}};
    struct point shift = between(calibration_apply(map, felt[0]), origin);
    map->matrix[2] = shift.x;
    map->matrix[5] = shift.y;
    return true;
}

static void enter(struct cabinet *cabinet, void *state)
{
    struct touches *touches = state;
    touches->count = 0;
    touches->mark_shown = cabinet_view(cabinet)->now;
    touches->missed = false;
}

/* To attract, not the menu: `catchcourt calibrate` comes here without the PIN. */
static void advance(struct cabinet *cabinet, void *state)
{
    struct touches *touches = state;
    const struct view *view = cabinet_view(cabinet);
    if (view->now - touches->mark_shown > EACH_MARK || view_screen_age(view) > 8 * EACH_MARK)
        cabinet_go(cabinet, SCREEN_ATTRACT);
}

static void gesture(struct cabinet *cabinet, void *state, struct gesture gesture)
{
    struct touches *touches = state;
    const struct view *view = cabinet_view(cabinet);
    if (gesture_is_push(gesture) && view_device(view) != DEVICE_TOUCH)
        cabinet_go(cabinet, SCREEN_ATTRACT);
    if (gesture.kind != GESTURE_RAW_TOUCH || view->now - touches->mark_shown < FLASH_GAP)
        return;
    touches->mark_shown = view->now;
    if (touches->count < CALIBRATION_POINTS) {
        touches->felt[touches->count++] = gesture.at;
        return;
    }

    struct calibration map = {0};
    bool solved = solve(view, touches->felt, &map);
    struct point error =
        between(calibration_apply(&map, gesture.at), on_panel(view, CALIBRATION_POINTS));
    touches->count = 0;
    touches->missed = !solved || hypotf(error.x, error.y) > CLOSE_ENOUGH;
    cabinet_sound(cabinet, touches->missed ? SOUND_REFUSE : SOUND_SELECT, 0);
    if (touches->missed)
        return;
    struct setting_change change = {.section = "input", .key = "calibration"};
    calibration_format(&map, change.value, sizeof change.value);
    cabinet_request(cabinet, (struct request){.kind = REQUEST_SETTING, .setting = change});
    cabinet_go(cabinet, SCREEN_ATTRACT);
}

static void draw(const struct view *view, const void *state, struct scene *scene)
{
    const struct touches *touches = state;
    struct box screen = {0, 0, scene->width, scene->height};
    struct box words = box_fit(box_columns(screen, 0.08F, 0.92F), 5);
    struct point at = box_point(screen, marks[touches->count].x, marks[touches->count].y);
    float unit = view->layout.unit;
    int left = (int)((EACH_MARK - view->now + touches->mark_shown) / SECONDS(1)) + 1;
    scene_box(scene, screen, 0, COLOUR_COURT);
    scene_text(scene, box_rows(words, 0, 0.55F), ALIGN_CENTRE, COURT_INK, "%s",
               phrase(view, touches->count == CALIBRATION_POINTS ? MENU_TOUCH_TO_CONFIRM
                            : touches->missed && !touches->count ? MENU_MISSED
                                                                 : MENU_TOUCH_THE_MARK));
    scene_text(scene, box_rows(words, 0.65F, 0.95F), ALIGN_CENTRE, COURT_HIGHLIGHT, "%d/%d. %s",
               touches->count + 1, CALIBRATION_POINTS + 1,
               phrase_with_number(view, MENU_OR_WAIT, left).text);
    scene_ring(scene, at, 18 * unit, 3 * unit, COURT_HIGHLIGHT);
    scene_disc(scene, at, 4 * unit, COURT_INK);
}

const struct screen calibrate_screen = {
    .name = "calibrate",
    .state_size = sizeof(struct touches),
    .deaf_for = FLASH_GAP,
    .raw_touch = true,
    .enter = enter,
    .advance = advance,
    .gesture = gesture,
    .draw = draw,
};
