#include <catchcourt/look/effects.h>

#include <catchcourt/look/draw.h>

void effects_add(struct effects *effects, enum effect_kind kind, struct cc_vec at, int points,
                 micros now)
{
    struct point place = {(float)at.x / CC_UNIT, (float)at.y / CC_UNIT};
    effects->recent[effects->next] =
        (struct effect){.kind = kind, .at = place, .points = points, .start = now};
    effects->next = (effects->next + 1) % EFFECT_LIMIT;
}

void effects_note(struct effects *effects, const struct game *game, struct game_events events,
                  micros now)
{
    if (events.catch_points > 0)
        effects_add(effects, EFFECT_CATCH, events.caught_at, events.catch_points, now);
    if (events.near_misses > 0)
        effects_add(effects, EFFECT_NEAR_MISS, events.near_miss_at, events.near_miss_points, now);
    if (events.ended && game->end == END_BALL)
        effects_add(effects, EFFECT_HIT, game->balls[game->culprit].at, 0, now);
    if (events.ended && game->end == END_RAIL)
        effects_add(effects, EFFECT_HIT, game->player, 0, now);
    if (events.reversed && (!effects->reversed || now - effects->reversal >= FLASH_GAP)) {
        effects->reversed = true;
        effects->reversal = now;
    }
}

/* Short strokes that fly outwards from `inner` to `outer`, and shrink to nothing. */
static void draw_rays(struct scene *scene, struct point centre, int count, float inner, float outer,
                      float pen, float share, argb colour)
{
    if (share >= 1)
        return;
    float tip = mix(inner, outer, ease_out(share)), tail = mix(inner, outer, share);
    for (int i = 0; i < count; i++) {
        float angle = TURN * ((float)i + 0.5F) / (float)count, x = cosf(angle), y = sinf(angle);
        scene_line(scene, (struct point){centre.x + x * tail, centre.y + y * tail},
                   (struct point){centre.x + x * tip, centre.y + y * tip},
                   pen * (1 - share * share), colour);
    }
}

static void draw_ripple(struct scene *scene, struct point centre, float from, float to, float pen,
                        float share, argb colour)
{
    scene_ring(scene, centre, mix(from, to, ease_out(share)), pen * (1 - share), colour);
}

/* Floats up, or down where the top wall is in the way. */
static void draw_points(struct scene *scene, struct box court, struct point from, float height,
                        int points, float share)
{
    if (points == 0 || share >= 1)
        return;
    float way = from.y - 2.3F * height < court.y ? 1 : -1;
    struct point centre = {from.x, from.y + way * height * (1 + 0.8F * ease_out(share))};
    centre.x = box_hold(box_inset(court, height), centre).x;
    scene_text(scene, box_around(centre, 2 * height, height), ALIGN_CENTRE,
               colour_faded(RED, 1 - progress(share, 0.6F, 1)), "+%d", points);
}

void effect_draw(struct scene *scene, const struct layout *layout, const struct effect *effect,
                 float size, micros now)
{
    struct box court = layout->court;
    struct point at = {court.x + effect->at.x * layout->unit,
                       court.y + effect->at.y * layout->unit};
    float unit = layout->unit * size, age = micros_to_seconds(now - effect->start);
    if (age < 0)
        return;

    switch (effect->kind) {
    case EFFECT_CATCH: {
        float pop = progress(age, 0, 0.3F), side = mix(20, 46, ease_out(pop)) * unit;
        scene_frame(scene, box_around(at, side, side), 0, 5 * unit * (1 - pop), CREAM);
        draw_rays(scene, at, 8, 18 * unit, 40 * unit, 1.5F * unit, progress(age, 0, 0.35F), CREAM);
        draw_points(scene, court, at, 27 * unit, effect->points, progress(age, 0, 0.7F));
        break;
    }
    case EFFECT_NEAR_MISS:
        draw_rays(scene, at, 6, 7 * unit, 17 * unit, 1.1F * unit, progress(age, 0, 0.3F), CREAM);
        draw_points(scene, court, at, 17 * unit, effect->points, progress(age, 0, 0.6F));
        break;
    case EFFECT_HIT:
        /* The disc stays, as a spotlight on what did it. */
        scene_disc(scene, at, mix(8, 32, ease_out(progress(age, 0, 0.25F))) * unit, CREAM);
        draw_rays(scene, at, 12, 30 * unit, 75 * unit, 2.4F * unit, progress(age, 0, 0.55F), RED);
        break;
    case EFFECT_RECORD:
        draw_ripple(scene, at, 12 * unit, 50 * unit, 5 * unit, progress(age, 0, 0.6F), CREAM);
        draw_rays(scene, at, 16, 30 * unit, 110 * unit, 2 * unit, progress(age, 0, 0.8F), CREAM);
        break;
    case EFFECT_NONE:
        break;
    }
}

void effect_draw_reversal(struct scene *scene, struct point ball, float radius, micros age)
{
    /* On a whole pixel, so that every ball's ring has the same mask. */
    struct point centre = {roundf(ball.x), roundf(ball.y)};
    if (age >= 0)
        draw_ripple(scene, centre, 1.3F * radius, 1.8F * radius, 0.6F * radius,
                    progress(micros_to_seconds(age), 0, 0.22F), CREAM);
}
