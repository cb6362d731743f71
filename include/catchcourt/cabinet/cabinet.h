/*
 * The arcade machine without its hardware: events go in; a scene and requests come out. It does no
 * I/O, reads no clock and allocates nothing after it is created.
 */
#pragma once

#include <catchcourt/model/frame_figures.h>
#include <catchcourt/model/machine.h>
#include <catchcourt/model/options.h>
#include <catchcourt/model/phones.h>
#include <catchcourt/model/qr_code.h>
#include <catchcourt/model/request.h>
#include <catchcourt/model/sound_outputs.h>
#include <catchcourt/model/ticket.h>
#include <catchcourt/model/wall_clock.h>
#include <catchcourt/scene/scene.h>
#include <catchcourt/util/micros.h>

/* X(NAME, name). Each needs a `name_screen` in this layer. READY is part of the round. */
#define SCREENS(X)                                                                                 \
    X(ATTRACT, attract)                                                                            \
    X(MODES, modes)                                                                                \
    X(ROUND, round)                                                                                \
    X(GAME_OVER, game_over)                                                                        \
    X(RECORD, record)                                                                              \
    X(JOIN, join)                                                                                  \
    X(DUEL, duel)                                                                                  \
    X(VERDICT, verdict)                                                                            \
    X(INITIALS, initials)                                                                          \
    X(TABLE, table)                                                                                \
    X(BLANK, blank)                                                                                \
    X(PIN, pin)                                                                                    \
    X(NEW_PIN, new_pin)                                                                            \
    X(SERVICE, service)                                                                            \
    X(INPUT_TEST, input_test)                                                                      \
    X(CALIBRATE, calibrate)                                                                        \
    X(COUNTS, counts)                                                                              \
    X(REMOVE, remove)                                                                              \
    X(CONTEST, contest)                                                                            \
    X(TICKETS, tickets)                                                                            \
    X(OUTCOME, outcome)                                                                            \
    X(SCORES, scores)                                                                              \
    X(RENAME, rename)                                                                              \
    X(NEW_NAME, new_name)                                                                          \
    X(CONTEST_END, contest_end)                                                                    \
    X(PHONE, phone)                                                                                \
    X(PAIR, pair)                                                                                  \
    X(WIFI, wifi)                                                                                  \
    X(LOOK, look)                                                                                  \
    X(NETWORK, network)                                                                            \
    X(TIMING, timing)                                                                              \
    X(HARDWARE, hardware)                                                                          \
    X(ASSIGN, assign)                                                                              \
    X(MACHINE, machine)                                                                            \
    X(CLOCK, clock)                                                                                \
    X(CLOCK_QUESTION, clock_question)                                                              \
    X(NOTICE, notice)

#define SCREEN_NUMBER(NAME, name) SCREEN_##NAME,
enum screen_name { SCREENS(SCREEN_NUMBER) SCREEN_COUNT };
#undef SCREEN_NUMBER

struct cabinet;

/* The seed starts the stream that rounds draw their seeds from. NULL if out of memory. */
struct cabinet *cabinet_create(const struct cabinet_options *options, uint64_t seed);
void cabinet_destroy(struct cabinet *cabinet);

/* There is a display: its upright size, and how it is turned. Time stands still until then. */
void cabinet_show(struct cabinet *cabinet, int width, int height, int rotation);

/* The display is gone. A round waits, and resumes after a count. */
void cabinet_hide(struct cabinet *cabinet);

/* The tables are copied. The replays are borrowed until the next call. */
void cabinet_set_standings(struct cabinet *cabinet, const struct standings *standings);
void cabinet_round_stored(struct cabinet *cabinet);

/* For the round that has just ended. */
void cabinet_set_ticket(struct cabinet *cabinet, struct ticket ticket);

/* Where the board is, and where that round is on it. */
void cabinet_set_board_code(struct cabinet *cabinet, const struct qr_code *code);
void cabinet_set_round_code(struct cabinet *cabinet, const struct qr_code *code);

/* The contest that the last round began in. Its phase is CONTEST_NONE if the round did not count.
 */
const struct contest_notice *cabinet_round_contest(const struct cabinet *cabinet);

/* That contest's entry form, filled in for the round. */
void cabinet_set_entry_code(struct cabinet *cabinet, const struct qr_code *code);

/* `failure` is a sentence for the operator, or empty. */
void cabinet_edit_done(struct cabinet *cabinet, const char *failure);

void cabinet_set_wall_clock(struct cabinet *cabinet, struct wall_clock clock);

/* Not while a player is at the controls. */
void cabinet_set_options(struct cabinet *cabinet, const struct cabinet_options *options);

/* What it points to is borrowed until the next call, and by any scene drawn before that. */
void cabinet_set_artwork(struct cabinet *cabinet, const struct artwork *artwork);
void cabinet_set_figures(struct cabinet *cabinet, struct frame_figures figures);

/* Coins that were paid before this start, and not played. */
void cabinet_restore_coins(struct cabinet *cabinet, int coins);

/* With none, no screen invites a push. */
void cabinet_set_has_controls(struct cabinet *cabinet, bool has_controls);

void cabinet_set_sound_outputs(struct cabinet *cabinet, const struct sound_outputs *outputs);
void cabinet_set_phones(struct cabinet *cabinet, const struct phones *phones);
void cabinet_set_machine(struct cabinet *cabinet, const struct machine *machine);

/* Leaves whatever is going on, as cabinet_stop does, for one of the operator's screens. */
void cabinet_interrupt(struct cabinet *cabinet, enum screen_name screen);

/* `now` is any monotonic time. A gap of over a quarter of a second is a stall, and is skipped. */
void cabinet_advance(struct cabinet *cabinet, micros now);
void cabinet_input(struct cabinet *cabinet, struct device_event event, micros now);

/* The program is stopping: ends a round or takes the initials as they are, so nothing is lost. */
void cabinet_stop(struct cabinet *cabinet);

/* Take them all after each call above. */
bool cabinet_next_request(struct cabinet *cabinet, struct request *request);

void cabinet_draw(const struct cabinet *cabinet, struct scene *scene);

/* A game as the round screen shows it, for a picture. The cabinet is then good for no more. */
void cabinet_draw_game(struct cabinet *cabinet, const struct game *game, struct scene *scene);

enum screen_name cabinet_screen(const struct cabinet *cabinet);
const char *screen_name_text(enum screen_name screen);

/*
 * False while the screen ignores pushes, so that a late one skips nothing: in its first moments,
 * and after a round, until the player has paused.
 */
bool cabinet_is_listening(const struct cabinet *cabinet);
