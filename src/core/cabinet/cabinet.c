#include <catchcourt/cabinet/cabinet.h>

#include "cabinet_state.h"
#include "cells.h"

#include <catchcourt/look/arrange.h>
#include <catchcourt/look/branding.h>
#include <catchcourt/look/draw.h>
#include <catchcourt/util/numbers.h>

#include <stdio.h>
#include <stdlib.h>

struct cabinet *cabinet_create(const struct cabinet_options *options, uint64_t seed)
{
    struct cabinet *cabinet = calloc(1, sizeof *cabinet);
    if (!cabinet)
        return NULL;
    struct view *view = &cabinet->view;
    view->options = *options;
    cabinet->palette = palette_from(&options->colours);
    view->layout = layout_for((struct layout_request){.width = 640, .height = 480});
    view->visit = &cabinet->visit;
    view->controls = cabinet->controls = controls_create(&view->options, &view->layout);
    view->seats = cabinet->seats = seats_create(&view->options, &view->layout);
    cabinet->seeds = (struct random){seed};

    bool whole = cabinet->controls && cabinet->seats;
    for (int i = 0; i < SCREEN_COUNT; i++) {
        cabinet->states[i] = calloc(1, MAX(cabinet_screens[i]->state_size, 1));
        whole &= cabinet->states[i] != NULL;
    }
    if (!whole) {
        cabinet_destroy(cabinet);
        return NULL;
    }
    cabinet_go(cabinet, SCREEN_ATTRACT);
    return cabinet;
}

void cabinet_destroy(struct cabinet *cabinet)
{
    if (!cabinet)
        return;
    for (int i = 0; i < SCREEN_COUNT; i++)
        free(cabinet->states[i]);
    controls_destroy(cabinet->controls);
    seats_destroy(cabinet->seats);
    free(cabinet);
}

void cabinet_show(struct cabinet *cabinet, int width, int height, int rotation)
{
    cabinet_lay_out(cabinet, width, height, rotation);
    cabinet->visible = true;
}

void cabinet_set_standings(struct cabinet *cabinet, const struct standings *standings)
{
    cabinet->view.standings = *standings;
}

void cabinet_round_stored(struct cabinet *cabinet)
{
    cabinet->view.rounds_unstored--;
}

void cabinet_set_ticket(struct cabinet *cabinet, struct ticket ticket)
{
    cabinet->visit.ticket = ticket;
}

void cabinet_set_board_code(struct cabinet *cabinet, const struct qr_code *code)
{
    cabinet->view.board_code = *code;
}

void cabinet_set_round_code(struct cabinet *cabinet, const struct qr_code *code)
{
    cabinet->visit.round_code = *code;
}

const struct contest_notice *cabinet_round_contest(const struct cabinet *cabinet)
{
    return &cabinet->visit.contest;
}

void cabinet_set_entry_code(struct cabinet *cabinet, const struct qr_code *code)
{
    cabinet->visit.entry_code = *code;
}

void cabinet_edit_done(struct cabinet *cabinet, const char *failure)
{
    cabinet->view.edits_pending--;
    snprintf(cabinet->view.edit_failure, sizeof cabinet->view.edit_failure, "%s", failure);
    if (*failure && cabinet_screens[cabinet->screen]->for_operator &&
        cabinet->screen != SCREEN_OUTCOME)
        cabinet_go(cabinet, SCREEN_OUTCOME);
}

void cabinet_set_wall_clock(struct cabinet *cabinet, struct wall_clock clock)
{
    cabinet->view.wall_clock = clock;
}

void cabinet_set_options(struct cabinet *cabinet, const struct cabinet_options *options)
{
    struct layout *layout = &cabinet->view.layout;
    cabinet->view.options = *options;
    cabinet->palette = palette_from(&options->colours);
    cabinet_lay_out(cabinet, layout->width, layout->height, layout->rotation);
    if (cabinet->screen == SCREEN_ATTRACT || cabinet->screen == SCREEN_BLANK)
        cabinet_go(cabinet, SCREEN_ATTRACT); /* its mode may be off now */
}

void cabinet_set_artwork(struct cabinet *cabinet, const struct artwork *artwork)
{
    struct layout *layout = &cabinet->view.layout;
    cabinet->view.artwork = *artwork;
    cabinet_lay_out(cabinet, layout->width, layout->height, layout->rotation);
}

void cabinet_set_figures(struct cabinet *cabinet, struct frame_figures figures)
{
    cabinet->view.figures = figures;
}

void cabinet_restore_coins(struct cabinet *cabinet, int coins)
{
    cabinet->view.coins += coins;
}

void cabinet_set_has_controls(struct cabinet *cabinet, bool has_controls)
{
    cabinet->view.lacks_controls = !has_controls;
}

void cabinet_set_sound_outputs(struct cabinet *cabinet, const struct sound_outputs *outputs)
{
    cabinet->view.sound_outputs = *outputs;
}

void cabinet_set_phones(struct cabinet *cabinet, const struct phones *phones)
{
    cabinet->view.phones = *phones;
}

void cabinet_set_machine(struct cabinet *cabinet, const struct machine *machine)
{
    cabinet->view.machine = *machine;
}

void cabinet_interrupt(struct cabinet *cabinet, enum screen_name screen)
{
    cabinet_stop(cabinet);
    cabinet_go(cabinet, screen);
}

void cabinet_stop(struct cabinet *cabinet)
{
    if (cabinet_screens[cabinet->screen]->stop)
        cabinet_screens[cabinet->screen]->stop(cabinet, cabinet->states[cabinet->screen]);
}

bool cabinet_next_request(struct cabinet *cabinet, struct request *request)
{
    if (cabinet->requests_taken == cabinet->request_count) {
        cabinet->requests_taken = cabinet->request_count = 0;
        return false;
    }
    *request = cabinet->requests[cabinet->requests_taken++];
    return true;
}

/* The frame in which a round ends was begun too late for a new panel, so it keeps the round's. */
static enum screen_name screen_to_draw(const struct cabinet *cabinet)
{
    return cabinet->screen == SCREEN_GAME_OVER && view_screen_age(&cabinet->view) < MS(25)
               ? SCREEN_ROUND
               : cabinet->screen;
}

static void draw_menu(const struct cabinet *cabinet, const struct screen *screen,
                      struct scene *scene)
{
    struct menu_page page;
    menu_compose(cabinet, &page);
    menu_draw(&cabinet->view, &page, scene);
    if (screen->draw)
        screen->draw(&cabinet->view, cabinet->states[cabinet->screen], scene);
    view_draw_cursor(&cabinet->view, scene);
}

void cabinet_draw(const struct cabinet *cabinet, struct scene *scene)
{
    enum screen_name name = screen_to_draw(cabinet);
    const struct screen *screen = cabinet_screens[name];
    const struct layout *layout = &cabinet->view.layout;
    scene_begin(scene, layout->width, layout->height, &cabinet->palette,
                cabinet->view.artwork.typeface);
    if (screen->compose) {
        draw_menu(cabinet, screen, scene);
        return;
    }
    if (!screen->draw) {
        scene_clear(scene, COLOUR_OFF);
        return;
    }
    draw_patch(scene, layout->court, COLOUR_COURT);
    if (!screen->own_logo)
        draw_logo_beside(
            scene, layout,
            cabinet->view.artwork.pictures[screen->for_two ? PICTURE_DUEL_LOGO : PICTURE_LOGO]);
    screen->draw(&cabinet->view, cabinet->states[name], scene);
}

void cabinet_draw_game(struct cabinet *cabinet, const struct game *game, struct scene *scene)
{
    const struct layout *layout = &cabinet->view.layout;
    cabinet->visit.play.game = *game;
    cabinet->visit.mode = game->mode;
    cabinet->screen = game->seats > 1 ? SCREEN_DUEL : SCREEN_ROUND;
    cabinet_lay_out(cabinet, layout->width, layout->height, layout->rotation);
    cabinet_draw(cabinet, scene);
}

enum screen_name cabinet_screen(const struct cabinet *cabinet)
{
    return cabinet->screen;
}

const char *screen_name_text(enum screen_name screen)
{
    return cabinet_screens[screen]->name;
}
