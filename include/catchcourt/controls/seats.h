/*
 * Who sits where in a duel. Each seat has controls of its own, and gets the events of one hand: a
 * device, one side of a two-player panel, or the fingers that land on its half of the screen.
 */
#pragma once

#include <catchcourt/controls/controls.h>

enum occupant { NOBODY, PERSON, UNPLUGGED_PERSON, MACHINE };

struct seats;

/* As controls_create. */
struct seats *seats_create(const struct cabinet_options *options, const struct layout *layout);
void seats_destroy(struct seats *seats);

void seats_clear(struct seats *seats);

/* Gives the keys of [second_keys] their jobs. Pass each event through it first. */
struct device_event seats_translate(const struct seats *seats, struct device_event event);

/* Is it a push by a hand that has no seat, while there is one for it? */
bool seats_would_join(const struct seats *seats, struct device_event event);

/* For such a push. Whoever is already seated may move over. */
void seats_join(struct seats *seats, struct device_event event);

/* An unplugged seat is taken again by a device of its kind that arrives, or by a push. */
void seats_input(struct seats *seats, struct device_event event, micros now);
void seats_poll(struct seats *seats, micros now);

/* Every seat that has no person in it. */
void seats_give_to_machine(struct seats *seats);

enum occupant seats_occupant(const struct seats *seats, int seat);
int seats_count(const struct seats *seats, enum occupant occupant);
enum device_kind seats_device(const struct seats *seats, int seat);
struct controls *seats_controls(const struct seats *seats, int seat);

/* In a layout for two. */
static inline enum cell_name seat_button(int seat)
{
    return seat ? CELL_BUTTON : CELL_THIRD;
}
