/* Brief answers to what happens in a round. Each is drawn from its age alone. */
#pragma once

#include <catchcourt/model/layout.h>
#include <catchcourt/rules/game.h>
#include <catchcourt/scene/scene.h>
#include <catchcourt/util/micros.h>

/* Three flashes a second is the limit for people with photosensitive epilepsy. */
#define FLASH_GAP MS(340)

enum { EFFECT_LIMIT = 12, FOOTPRINTS = 10 };

enum effect_kind {
    EFFECT_NONE,
    EFFECT_CATCH,
    EFFECT_NEAR_MISS,
    EFFECT_HIT,
    EFFECT_SETBACK,
    EFFECT_RECORD,
};

struct effect {
    enum effect_kind kind;
    struct point at; /* court units */
    int points, seat;
    float heat; /* from 0 to 1: the streak for a catch, and the crowd of balls for a near miss */
    micros start;
};

struct effects {
    struct effect recent[EFFECT_LIMIT];
    int next;
    bool reversed;
    int reverser; /* a seat */
    micros reversal;

    /* A circle with a streak leaves a trail. */
    struct footprint {
        struct cc_vec at;
        micros made, lasts;
    } trails[SEAT_COUNT][FOOTPRINTS];
};

void effects_add(struct effects *effects, struct cc_vec at, struct effect effect);

/* Call it for every tick. */
void effects_note(struct effects *effects, const struct game *game, struct game_events events,
                  micros now);

void effects_draw(struct scene *scene, const struct layout *layout, const struct effects *effects,
                  micros now);

/* `size` is 1 in a round. */
void effect_draw(struct scene *scene, const struct layout *layout, const struct effect *effect,
                 float size, micros now);

/* What has just been gained, to show beside the score; or 0. */
int effects_fresh_points(const struct effects *effects, micros now);

/* The ring that every ball wears for a moment after a reversal. */
void effect_draw_reversal(struct scene *scene, struct point ball, float radius, micros age);
