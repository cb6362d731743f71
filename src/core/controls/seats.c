#include <catchcourt/controls/seats.h>

#include "controls_state.h"

#include <stdlib.h>

struct hand {
    int device;
    enum device_kind kind;
    enum side side;
    bool assigned;
};

struct seats {
    struct seat {
        enum occupant occupant;
        struct hand hand;
        struct controls *controls;
    } all[SEAT_COUNT];
};

struct seats *seats_create(const struct cabinet_options *options, const struct layout *layout)
{
    struct seats *seats = calloc(1, sizeof *seats);
    for (int seat = 0; seats && seat < SEAT_COUNT; seat++) {
        seats->all[seat].controls = controls_create(options, layout);
        if (!seats->all[seat].controls) {
            seats_destroy(seats);
            return NULL;
        }
    }
    return seats;
}

void seats_destroy(struct seats *seats)
{
    for (int seat = 0; seats && seat < SEAT_COUNT; seat++)
        controls_destroy(seats->all[seat].controls);
    free(seats);
}

static void sit(struct seats *seats, int seat, enum occupant occupant, struct hand hand)
{
    seats->all[seat].occupant = occupant;
    seats->all[seat].hand = hand;
    controls_reset(seats->all[seat].controls, seat_button(seat));
    seats->all[seat].controls->device = hand.kind;
}

void seats_clear(struct seats *seats)
{
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        sit(seats, seat, NOBODY, (struct hand){0});
}

struct device_event seats_translate(const struct seats *seats, struct device_event event)
{
    const struct cabinet_options *options = seats->all[0].controls->options;
    bool jobless = event.kind == INPUT_KEY && event.key == CONTROL_NONE;
    for (enum control_key key = 0; jobless && key <= CONTROL_ACTION; key++) {
        for (const uint16_t *code = options->second_keys[key]; *code; code++) {
            if (*code == event.source.code) {
                event.key = key;
                event.side = SIDE_LEFT;
            }
        }
    }
    return event;
}

/* For a touch that is off the panel, a place that is on nothing. */
static struct point place_of(const struct seats *seats, struct device_event touch)
{
    return controls_to_picture(seats->all[0].controls, &touch.at, true) ? touch.at
                                                                        : (struct point){-1, -1};
}

static struct hand hand_of(const struct seats *seats, struct device_event event)
{
    struct hand hand = {.device = event.device,
                        .kind = event.kind == INPUT_KEY     ? event.device_kind
                                : event.kind == INPUT_STICK ? DEVICE_STICK
                                                            : DEVICE_MOUSE,
                        .side = event.side,
                        .assigned = event.side_is_assigned};
    if (event.kind == INPUT_TOUCH_DOWN) {
        float middle = box_centre(seats->all[0].controls->layout->court).x;
        hand.kind = DEVICE_TOUCH;
        hand.side = place_of(seats, event).x < middle ? SIDE_LEFT : SIDE_RIGHT;
    }
    return hand;
}

static int seat_of(const struct seats *seats, struct hand hand)
{
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        struct hand own = seats->all[seat].hand;
        bool same_device = own.device == hand.device || (own.assigned && hand.assigned);
        if (seats->all[seat].occupant == PERSON && own.side == hand.side && same_device)
            return seat;
    }
    return NO_SEAT;
}

static bool is_push(struct device_event event)
{
    bool acts = event.key == CONTROL_ACTION || event.key == CONTROL_START || event.spare;
    if (event.bounced)
        return false;
    return event.kind == INPUT_CLICK || event.kind == INPUT_TOUCH_DOWN ||
           (event.down && (event.kind == INPUT_ABSOLUTE ||
                           (event.kind == INPUT_KEY && acts && event.key != CONTROL_COIN)));
}

static bool is_newcomers_push(const struct seats *seats, struct device_event event)
{
    return is_push(event) && seat_of(seats, hand_of(seats, event)) == NO_SEAT;
}

bool seats_would_join(const struct seats *seats, struct device_event event)
{
    return is_newcomers_push(seats, event) && seats_count(seats, PERSON) < SEAT_COUNT;
}

void seats_join(struct seats *seats, struct device_event event)
{
    struct hand hand = hand_of(seats, event);
    int seat = hand.side == SIDE_RIGHT;
    const struct seat *wanted = &seats->all[seat];
    if (wanted->occupant == PERSON && hand.side != SIDE_ANY && wanted->hand.side == SIDE_ANY)
        sit(seats, !seat, PERSON, wanted->hand);
    else if (wanted->occupant == PERSON)
        seat = !seat;
    sit(seats, seat, PERSON, hand);
}

static bool takes_a_finger(const struct seat *seat)
{
    bool held = false;
    for (const struct finger *finger = seat->controls->fingers.all;
         finger < seat->controls->fingers.all + FINGER_LIMIT; finger++)
        held |= finger->down && !finger->on_button;
    return seat->occupant == PERSON && seat->hand.kind == DEVICE_TOUCH && !held;
}

static int seat_for_finger(const struct seats *seats, struct device_event touch)
{
    int near = hand_of(seats, touch).side == SIDE_RIGHT;
    const struct seat *own = &seats->all[near];
    if (box_contains(own->controls->layout->cells[seat_button(near)].box, place_of(seats, touch)))
        return own->occupant == PERSON ? near : NO_SEAT;
    return takes_a_finger(own) ? near : takes_a_finger(&seats->all[!near]) ? !near : NO_SEAT;
}

/* Both sides of one panel come back together. */
static void welcome_back(struct seats *seats, struct device_event arrival)
{
    int lost = -1;
    for (const struct seat *seat = seats->all; seat < seats->all + SEAT_COUNT; seat++) {
        if (seat->occupant == UNPLUGGED_PERSON && seat->hand.kind == arrival.device_kind &&
            (lost < 0 || seat->hand.device == arrival.device))
            lost = seat->hand.device;
    }
    for (struct seat *seat = seats->all; seat < seats->all + SEAT_COUNT; seat++) {
        if (seat->occupant == UNPLUGGED_PERSON && seat->hand.device == lost) {
            seat->occupant = PERSON;
            seat->hand.device = arrival.device;
        }
    }
}

static void tell_both(struct seats *seats, struct device_event event, micros now)
{
    for (struct seat *seat = seats->all; seat < seats->all + SEAT_COUNT; seat++) {
        controls_input(seat->controls, event, now);
        if (event.kind == INPUT_GONE && seat->occupant == PERSON &&
            seat->hand.device == event.device)
            seat->occupant = UNPLUGGED_PERSON;
    }
}

void seats_input(struct seats *seats, struct device_event event, micros now)
{
    if (event.kind == INPUT_ARRIVED) {
        welcome_back(seats, event);
        return;
    }
    if (event.kind == INPUT_GONE || event.kind == INPUT_TOUCH_MOVE ||
        event.kind == INPUT_TOUCH_UP) {
        tell_both(seats, event, now);
        return;
    }
    if (seats_count(seats, UNPLUGGED_PERSON) > 0 && is_newcomers_push(seats, event))
        sit(seats, seats->all[0].occupant != UNPLUGGED_PERSON, PERSON, hand_of(seats, event));

    int seat = event.kind == INPUT_TOUCH_DOWN ? seat_for_finger(seats, event)
                                              : seat_of(seats, hand_of(seats, event));
    /* Against the machine, every device is the person's, as in any other round. */
    if (seat == NO_SEAT && seats_count(seats, MACHINE) == 1)
        seat = seats->all[0].occupant == MACHINE;
    if (seat != NO_SEAT)
        controls_input(seats->all[seat].controls, event, now);
}

void seats_poll(struct seats *seats, micros now)
{
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        controls_poll(seats->all[seat].controls, now);
}

void seats_give_to_machine(struct seats *seats)
{
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (seats->all[seat].occupant != PERSON)
            sit(seats, seat, MACHINE, (struct hand){0});
    }
}

enum occupant seats_occupant(const struct seats *seats, int seat)
{
    return seats->all[seat].occupant;
}

int seats_count(const struct seats *seats, enum occupant occupant)
{
    return (seats->all[0].occupant == occupant) + (seats->all[1].occupant == occupant);
}

enum device_kind seats_device(const struct seats *seats, int seat)
{
    return controls_device(seats->all[seat].controls);
}

struct controls *seats_controls(const struct seats *seats, int seat)
{
    return seats->all[seat].controls;
}
