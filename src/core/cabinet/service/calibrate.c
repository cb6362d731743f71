/*
 * Touch calibration. Three touches give the map from where the panel says a finger is to where it
 * is. A fourth must land where that map says, or nothing changes.
 */
#include "service.h"

#include <catchcourt/util/rotation.h>

#define EACH_MARK SECONDS(15)
#define CLOSE_ENOUGH 0.05F /* of the panel */

static const struct point marks[CALIBRATION_POINTS + 1] = {
    {0.1F, 0.12F}, {0.9F, 0.12F}, {0.5F, 0.88F}, {0.85F, 0.8F}};

static struct point on_panel(const struct cabinet *cabinet, int mark)
{
    return rotation_apply(cabinet->layout.rotation, marks[mark], 1, 1);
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
static bool solve(const struct cabinet *cabinet, struct calibration *map)
{
    const struct point *felt = cabinet->service.touches;
    struct point origin = on_panel(cabinet, 0);
    struct point u = between(felt[0], felt[1]), v = between(felt[0], felt[2]);
    struct point p = between(origin, on_panel(cabinet, 1)),
                 q = between(origin, on_panel(cabinet, 2));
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

static void enter(struct cabinet *cabinet)
{
    cabinet->service.touch_count = 0;
    cabinet->service.mark_shown = cabinet->now;
    cabinet->service.missed = false;
}

/* To attract, not the menu: `catchcourt calibrate` comes here without the PIN. */
static void advance(struct cabinet *cabinet)
{
    if (cabinet->now - cabinet->service.mark_shown > EACH_MARK ||
        cabinet_screen_age(cabinet) > 8 * EACH_MARK)
        cabinet_go(cabinet, SCREEN_ATTRACT);
}

static void gesture(struct cabinet *cabinet, struct gesture gesture)
{
    struct service *service = &cabinet->service;
    if (gesture_is_push(gesture) && cabinet->controls.device != DEVICE_TOUCH)
        cabinet_go(cabinet, SCREEN_ATTRACT);
    if (gesture.kind != GESTURE_RAW_TOUCH || cabinet->now - service->mark_shown < FLASH_GAP)
        return;
    service->mark_shown = cabinet->now;
    if (service->touch_count < CALIBRATION_POINTS) {
        service->touches[service->touch_count++] = gesture.at;
        return;
    }

    struct calibration map = {0};
    bool solved = solve(cabinet, &map);
    struct point error =
        between(calibration_apply(&map, gesture.at), on_panel(cabinet, CALIBRATION_POINTS));
    const float *m = map.matrix;
    service->touch_count = 0;
    service->missed = !solved || hypotf(error.x, error.y) > CLOSE_ENOUGH;
    cabinet_sound(cabinet, service->missed ? SOUND_REFUSE : SOUND_SELECT, 0);
    if (service->missed)
        return;
    service_set(cabinet, "input", "calibration", "%.4f %.4f %.4f %.4f %.4f %.4f", m[0], m[1], m[2],
                m[3], m[4], m[5]);
    cabinet_go(cabinet, SCREEN_ATTRACT);
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
    const struct service *service = &cabinet->service;
    struct box screen = {0, 0, scene->width, scene->height};
    struct box words = box_fit(box_columns(screen, 0.08F, 0.92F), 5);
    struct point at =
        box_point(screen, marks[service->touch_count].x, marks[service->touch_count].y);
    float unit = cabinet->layout.unit;
    int left = (int)((EACH_MARK - cabinet->now + service->mark_shown) / SECONDS(1)) + 1;
    scene_box(scene, screen, 0, YELLOW);
    scene_text(scene, box_rows(words, 0, 0.55F), ALIGN_CENTRE, INK, "%s",
               service->touch_count == CALIBRATION_POINTS ? "TOUCH IT TO CONFIRM"
               : service->missed && !service->touch_count ? "THAT MISSED. TRY AGAIN"
                                                          : "TOUCH THE MARK");
    scene_text(scene, box_rows(words, 0.65F, 0.95F), ALIGN_CENTRE, RED,
               "%d of %d. Nothing changes if you wait %d seconds.", service->touch_count + 1,
               CALIBRATION_POINTS + 1, left);
    scene_ring(scene, at, 18 * unit, 3 * unit, RED);
    scene_disc(scene, at, 4 * unit, INK);
}

const struct screen screen_calibrate = {.name = "calibrate",
                                        .deaf_for = FLASH_GAP,
                                        .enter = enter,
                                        .advance = advance,
                                        .gesture = gesture,
                                        .draw = draw};
