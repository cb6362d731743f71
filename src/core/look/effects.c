#include <catchcourt/look/effects.h>

#include <catchcourt/look/draw.h>
#include <catchcourt/rules/vector.h>

#define LONGEST_TRAIL MS(TICK_MS *FOOTPRINT_TICKS *FOOTPRINTS)
#define POINTS_SHOWN_FOR MS(700)

enum { FOOTPRINT_TICKS = 8, A_CROWD = 20 };

void effects_add(struct effects *effects, struct cc_vec at, struct effect effect)
{
    effect.at = (struct point){(float)at.x / CC_UNIT, (float)at.y / CC_UNIT};
    effects->recent[effects->next] = effect;
    effects->next = (effects->next + 1) % EFFECT_LIMIT;
}

static void note_seat(struct effects *effects, const struct game *game, int seat,
                      const struct game_events *events, micros now)
{
    const struct player *player = &game->players[seat];
    struct seat_events own = events->seats[seat];
    struct effect effect = {.seat = seat, .heat = streak_heat(player->streak), .start = now};
    if (game->tick % FOOTPRINT_TICKS == 0)
        effects->trails[seat][game->tick / FOOTPRINT_TICKS % FOOTPRINTS] = (struct footprint){
            .at = player->at, .made = now, .lasts = (micros)(effect.heat * (float)LONGEST_TRAIL)};
    if (own.hit) {
        for (struct effect *each = effects->recent; each < effects->recent + EFFECT_LIMIT; each++) {
            if (each->seat == seat)
                each->kind = EFFECT_NONE; /* so that no reward is on show beside it */
        }
        effect.kind = game_ended_by_hit(game) ? EFFECT_HIT : EFFECT_SETBACK;
        effects_add(effects, vec_scale(vec_add(player->contact.player, player->contact.ball), 1, 2),
                    effect);
    }
    if (own.catch_points > 0) {
        effect.kind = EFFECT_CATCH;
        effect.points = own.catch_points;
        effects_add(effects, events->caught_at, effect);
    }
    if (own.reversed && (!effects->reversed || now - effects->reversal >= FLASH_GAP)) {
        effects->reversed = true;
        effects->reverser = seat;
        effects->reversal = now;
    }
}

void effects_note(struct effects *effects, const struct game *game, struct game_events events,
                  micros now)
{
    if (events.near_misses > 0)
        effects_add(effects, events.near_miss_at,
                    (struct effect){.kind = EFFECT_NEAR_MISS,
                                    .points = events.near_miss_points,
                                    .heat = progress((float)game->ball_count, 0, A_CROWD),
                                    .start = now});
    for (int seat = 0; seat < game->seats; seat++)
        note_seat(effects, game, seat, &events, now);
}

/* Short strokes that fly outwards from `inner` to `outer`, and shrink to nothing. */
static void draw_rays(struct scene *scene, struct point centre, int count, float inner, float outer,
                      float pen, float share, tint colour)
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
                        float share, tint colour)
{
    scene_ring(scene, centre, mix(from, to, ease_out(share)), pen * (1 - share), colour);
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
        scene_frame(scene, box_around(at, side, side), 0, 8 * unit * (1 - pop), COLOUR_GLOW);
        draw_rays(scene, at, 8, 18 * unit, mix(40, 75, effect->heat) * unit, 1.2F * unit,
                  progress(age, 0, 0.35F), COLOUR_GLOW);
        break;
    }
    case EFFECT_NEAR_MISS:
        draw_rays(scene, at, 6, 7 * unit, mix(14, 26, effect->heat) * unit, 1.1F * unit,
                  progress(age, 0, 0.3F), COLOUR_GLOW);
        break;
    case EFFECT_HIT:
        /* The disc stays, as a spotlight on what did it. */
        scene_disc(scene, at, mix(8, 32, ease_out(progress(age, 0, 0.25F))) * unit, COLOUR_GLOW);
        draw_rays(scene, at, 12, 30 * unit, 75 * unit, 2.4F * unit, progress(age, 0, 0.55F),
                  COURT_HIGHLIGHT);
        break;
    case EFFECT_SETBACK:
        draw_ripple(scene, at, 14 * unit, 44 * unit, 9 * unit, progress(age, 0, 0.45F), COURT_INK);
        break;
    case EFFECT_RECORD:
        draw_ripple(scene, at, 12 * unit, 50 * unit, 5 * unit, progress(age, 0, 0.6F), COLOUR_GLOW);
        draw_rays(scene, at, 16, 30 * unit, 110 * unit, 2 * unit, progress(age, 0, 0.8F),
                  COLOUR_GLOW);
        break;
    case EFFECT_NONE:
        break;
    }
}

/* A thin line, as a row of dots would look like balls. */
static void draw_trail(struct scene *scene, const struct layout *layout,
                       const struct footprint prints[FOOTPRINTS], micros now)
{
    for (int i = 0; i < FOOTPRINTS; i++) {
        const struct footprint *from = &prints[i], *to = &prints[(i + 1) % FOOTPRINTS];
        if (now >= to->made && to->made > from->made && now - from->made < from->lasts)
            scene_line(scene, layout_to_screen(layout, from->at), layout_to_screen(layout, to->at),
                       1.3F * layout->unit, COLOUR_GLOW);
    }
}

void effects_draw(struct scene *scene, const struct layout *layout, const struct effects *effects,
                  micros now)
{
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        draw_trail(scene, layout, effects->trails[seat], now);
    for (int i = 0; i < EFFECT_LIMIT; i++) {
        const struct effect *effect = &effects->recent[(effects->next + i) % EFFECT_LIMIT];
        if (effect->kind == EFFECT_HIT || now - effect->start < SECONDS(1))
            effect_draw(scene, layout, effect, 1, now);
    }
}

int effects_fresh_points(const struct effects *effects, micros now)
{
    const struct effect *last = &effects->recent[(effects->next + EFFECT_LIMIT - 1) % EFFECT_LIMIT];
    return last->kind != EFFECT_NONE && now - last->start < POINTS_SHOWN_FOR ? last->points : 0;
}

void effect_draw_reversal(struct scene *scene, struct point ball, float radius, micros age)
{
    /* On a whole pixel, so that every ball's ring has the same mask. */
    struct point centre = {nearest_whole(ball.x), nearest_whole(ball.y)};
    if (age >= 0)
        draw_ripple(scene, centre, 1.3F * radius, 1.8F * radius, 0.6F * radius,
                    progress(micros_to_seconds(age), 0, 0.22F), COLOUR_GLOW);
}
