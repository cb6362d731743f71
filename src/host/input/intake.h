/* What both readers do with a device: open it, announce it, and pass on its keys and touches. */
#pragma once

#include "nodes.h"
#include "typing.h"

#include <catchcourt/input/devices.h>

/* What is remembered of a device while it is present. */
struct intake {
    struct intake *next;
    const struct node *node;
    micros released[AXIS_CODE(ABS_CNT, 0)]; /* by a source's code */
    struct typing typing;
};

/* Returns a descriptor, or -errno. One that is to be ignored gives -ENODEV. */
int intake_open(struct devices *devices, struct node node, int flags);

/* Arriving gives it a port of its own, if a duplicate has the same one. The node is borrowed. */
void intake_arrive(struct devices *devices, struct node *node);
void intake_leave(struct devices *devices, const struct node *node);

/* The identity under which its controls are assigned. */
struct device_identity intake_assigned_as(const struct devices *devices, const struct node *node);

/* The job that a key or a button has been given: as it is assigned, or else under [keys]. */
enum control_key intake_job(const struct devices *devices, const struct node *node, unsigned code);

/*
 * Notes a press or a release, and is true for a press that is only the switch bouncing. Every `now`
 * here is the kernel's time for the event, since many may be read at once.
 */
bool intake_bounces(const struct node *node, unsigned code, bool down, micros now);

/* A key or a button. A pointer's is a click, unless it has been given a job. */
void intake_key(struct devices *devices, const struct node *node, unsigned code, bool down,
                micros now);

/* Delivers the keys that have waited long enough, and sets the timer for the rest. */
void intake_poll(struct devices *devices, micros now);

void intake_motion(struct devices *devices, const struct node *node, struct point counts);

/* A touch, or an absolute pointer's report. None begins on another monitor than the game's. */
void intake_place(struct devices *devices, const struct node *node, struct device_event event);

/* Says whose side the event is on, and delivers it. `code` is its source's, or 0 for a whole stick.
 */
void intake_deliver_sided(struct devices *devices, const struct node *node, unsigned code,
                          bool in_second_half, struct device_event event);
