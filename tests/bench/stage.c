#include "stage.h"

#include <catchcourt/os/memory.h>
#include <catchcourt/render/renderer.h>

void stage_crowd(struct game *game, int balls)
{
    while (game->ball_count < balls) {
        game->players[0].at = game->target;
        game_step(game, (struct game_input){0});
        game->end = END_NONE;
    }
    /* Far enough apart for the player to circle without a catch. */
    game->players[0].at = (struct cc_vec){UNITS(160), UNITS(120)};
    game->target = (struct cc_vec){UNITS(50), UNITS(260)};
    for (int i = 0; i < TICKS_PER_SECOND * 2; i++)
        stage_tick(game, (struct game_input){0});
}

void stage_tick(struct game *game, struct game_input input)
{
    game_step(game, input);
    game->end = END_NONE;
    if (game->tick - game->last_catch > NO_CATCH_TICKS / 2)
        game->last_catch += TICKS_PER_SECOND;
}

static void draw_first_picture(struct stage *stage, int width, int height)
{
    static struct scene scene;
    struct renderer *renderer = must_have(renderer_create(width, height, 0));
    surface_init(&stage->first_picture, PIXELS_XRGB8888, width, height);
    cabinet_draw(stage->cabinet, &scene);
    renderer_update(renderer, &scene);
    renderer_paint(renderer, &stage->first_picture);
    renderer_destroy(renderer);
    stage->side_panel = area_spanning(area_of_box(stage->layout->cells[CELL_LEAD].box),
                                      area_of_box(stage->layout->cells[CELL_BUTTON].box));
}

void stage_init(struct stage *stage, int width, int height, int balls)
{
    struct cabinet_options options = cabinet_options_default();
    struct cabinet *cabinet = must_have(cabinet_create(&options, 1));
    cabinet_show(cabinet, width, height, 0);
    cabinet_go(cabinet, SCREEN_ROUND);
    stage_crowd(&cabinet_visit(cabinet)->play.game, balls);
    for (int i = 0; i < balls; i++)
        cabinet_visit(cabinet)->play.game.balls[i].solid = true;

    float scale = cabinet_view(cabinet)->layout.unit / CC_UNIT, side = TARGET_SIZE * scale;
    *stage = (struct stage){.cabinet = cabinet,
                            .game = &cabinet_visit(cabinet)->play.game,
                            .layout = &cabinet_view(cabinet)->layout};
    stage->ball_radius = BALL_RADIUS * scale;
    stage->player_radius = PLAYER_RADIUS * scale;
    stage->target = box_around(layout_to_screen(stage->layout, stage->game->target), side, side);
    draw_first_picture(stage, width, height);
}

void stage_finish(struct stage *stage)
{
    surface_finish(&stage->first_picture);
    cabinet_destroy(stage->cabinet);
}

void stage_advance(struct stage *stage)
{
    struct cabinet *cabinet = stage->cabinet;
    struct view *view = (struct view *)cabinet_view(cabinet); /* the stage sets the clock */
    float angle = TURN * (float)(stage->frame % 120) / 120;
    struct game_input circling = {
        .seats[0] = {.dx = (int16_t)(40 * cosf(angle)), .dy = (int16_t)(40 * sinf(angle))}};
    for (int tick = stage->frame % 6 == 0 ? -1 : 0; tick < 4; tick++) {
        stage_tick(&cabinet_visit(cabinet)->play.game, circling);
        cabinet_visit(cabinet)->play.last_tick = view->now += MS(TICK_MS);
    }
    stage->frame++;
}

int stage_movers(const struct stage *stage)
{
    return 1 + stage->game->ball_count;
}

struct point stage_centre(const struct stage *stage, int mover)
{
    return layout_to_screen(stage->layout, mover == 0 ? stage->game->players[0].at
                                                      : stage->game->balls[mover - 1].at);
}

float stage_radius(const struct stage *stage, int mover)
{
    return mover == 0 ? stage->player_radius : stage->ball_radius;
}
