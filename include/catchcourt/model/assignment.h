/* The controls that an operator has assigned by pushing them. */
#pragma once

#include <catchcourt/model/device_event.h>
#include <catchcourt/rules/rules.h>

enum { ASSIGNED_CONTROLS = CONTROL_SERVICE + 1 };

struct assignment {
    struct source seats[SEAT_COUNT][ASSIGNED_CONTROLS];
};

bool device_identity_same(struct device_identity a, struct device_identity b);
bool source_same(struct source a, struct source b);
bool assignment_is_empty(const struct assignment *assignment);

/* In either seat. */
bool assignment_has(const struct assignment *assignment, enum control_key control);

/* CONTROL_NONE if it has no job in either seat. */
enum control_key assignment_find(const struct assignment *assignment, struct source source);

/* The seat that this source is assigned to. With a code of 0, the only one that its device serves.
 */
enum side assignment_side(const struct assignment *assignment, struct source source);

/*
 * The identity under which a device is assigned. One that has moved to another port takes the place
 * of a missing one of its model. `present` includes the device.
 */
struct device_identity assignment_identity(const struct assignment *assignment,
                                           struct device_identity device,
                                           const struct device_identity *present, int count);
