#include "intake.h"

#include "node_names.h"
#include "panels.h"

#include <catchcourt/os/log.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/util/numbers.h>

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/ioctl.h>

/* A switch bounces for up to 10 ms. The quickest coin acceptors leave 20 ms between pulses, which
 * USB's polling can make 16. */
#define BOUNCE MS(13)

int intake_open(struct devices *devices, struct node node, int flags)
{
    if (node_is_listed(&node, devices->ignore)) {
        log_line(LOG_TRACE, "event%d is ignored", node.number);
        return -ENODEV;
    }
    int descriptor = open(node_path(node.number).text, flags | O_CLOEXEC), error = errno;
    if (node.number < NODE_LIMIT)
        devices->denied[node.number] = descriptor < 0 && (error == EACCES || error == EPERM);
    if (descriptor < 0)
        return -error;
    if (devices->grab && node.grab)
        ioctl(descriptor, EVIOCGRAB, 1);
    return descriptor;
}

static void announce(struct devices *devices, const struct node *node, bool present)
{
    enum device_kind kind = role_kind(node->role);
    bool counted = role_is_playable(node->role);
    if (node->role != ROLE_NONE)
        log_line(LOG_TRACE, "event%d (%s) %s", node->number, node_kind_name(node),
                 present ? "arrived" : "left");
    if (counted) {
        devices->counts[kind] += present ? 1 : -1;
        devices->deliver(devices->context,
                         (struct device_event){.kind = present ? INPUT_ARRIVED : INPUT_GONE,
                                               .device = node->number,
                                               .device_kind = kind});
    } else if (node->role == ROLE_REMOTE) {
        devices->remotes += present ? 1 : -1;
    }
    devices->changed(devices->context);
}

/* Or present_count. */
static int place_of(const struct devices *devices, struct device_identity identity)
{
    int place = 0;
    while (place < devices->present_count &&
           !device_identity_same(devices->present[place], identity))
        place++;
    return place;
}

static void deliver_key(void *context, struct device_event event)
{
    struct devices *devices = context;
    if (event.key == CONTROL_NONE && event.source.code == KEY_ESC && event.down)
        devices->escape(devices->context);
    devices->deliver(devices->context, event);
}

void intake_arrive(struct devices *devices, struct node *node)
{
    struct intake *intake = node->intake = must_have(calloc(1, sizeof *intake));
    intake->next = devices->intakes;
    intake->node = node;
    intake->typing.deliver = deliver_key;
    intake->typing.context = devices;
    devices->intakes = intake;

    while (place_of(devices, node->identity) < devices->present_count)
        node->identity.port++;
    devices->present =
        array_make_room(devices->present, devices->present_count, sizeof node->identity);
    devices->present[devices->present_count++] = node->identity;
    announce(devices, node, true);
}

void intake_leave(struct devices *devices, const struct node *node)
{
    struct intake **link = &devices->intakes;
    while (*link != node->intake)
        link = &(*link)->next;
    *link = node->intake->next;
    typing_finish(&node->intake->typing);
    free(node->intake);

    int place = place_of(devices, node->identity);
    devices->present[place] = devices->present[--devices->present_count];
    announce(devices, node, false);
}

struct device_identity intake_assigned_as(const struct devices *devices, const struct node *node)
{
    return assignment_identity(devices->assignment, node->identity, devices->present,
                               devices->present_count);
}

static struct device_event with_side(const struct devices *devices, const struct node *node,
                                     unsigned code, bool in_second_half, struct device_event event)
{
    struct source source = {.device = intake_assigned_as(devices, node), .code = code};
    if (!event.side && code)
        event.side = assignment_side(devices->assignment, source);
    source.code = 0;
    if (!event.side && node->role != ROLE_KEYBOARD && !node->second_half)
        event.side = assignment_side(devices->assignment, source);
    event.side_is_assigned = event.side;
    if (!event.side && node->second_half)
        event.side = in_second_half ? SIDE_RIGHT : SIDE_LEFT;
    return event;
}

void intake_deliver_sided(struct devices *devices, const struct node *node, unsigned code,
                          bool in_second_half, struct device_event event)
{
    devices->deliver(devices->context, with_side(devices, node, code, in_second_half, event));
}

void intake_motion(struct devices *devices, const struct node *node, struct point counts)
{
    intake_deliver_sided(
        devices, node, 0, false,
        (struct device_event){.kind = INPUT_MOTION, .device = node->number, .at = counts});
}

void intake_place(struct devices *devices, const struct node *node, struct device_event event)
{
    if (event.kind == INPUT_TOUCH_UP || !panel_is_on_another_monitor(devices, node))
        devices->deliver(devices->context, event);
}

/* Is it a button that a player would expect to do something? */
static bool is_spare(const struct node *node, unsigned code)
{
    bool on_a_panel = node->role == ROLE_STICK || node->role == ROLE_BUTTONS;
    return code == KEY_OK || code == KEY_SELECT ||
           (on_a_panel && code != KEY_ESC && (code < KEY_MUTE || code >= BTN_MISC));
}

/* A keyboard and its touchpad may share a node, and a trackball may have a joystick's buttons. */
static bool is_pointers(const struct node *node, unsigned code)
{
    bool is_button = (code >= BTN_MISC && code <= BTN_THUMBR) ||
                     (code >= BTN_TRIGGER_HAPPY1 && code <= BTN_TRIGGER_HAPPY40);
    return node->role == ROLE_MOUSE
               ? is_button
               : node->role != ROLE_STICK && code >= BTN_LEFT && code <= BTN_TASK;
}

static enum device_kind kind_of_key(const struct node *node, unsigned code)
{
    if (node->role == ROLE_STICK)
        return DEVICE_STICK;
    return is_pointers(node, code) ? DEVICE_MOUSE : DEVICE_KEYS;
}

static enum control_key assigned_job(const struct devices *devices, const struct node *node,
                                     unsigned code)
{
    return assignment_find(
        devices->assignment,
        (struct source){.device = intake_assigned_as(devices, node), .code = code});
}

enum control_key intake_job(const struct devices *devices, const struct node *node, unsigned code)
{
    enum control_key assigned = assigned_job(devices, node, code);
    enum control_key listed = key_map_find(devices->keys, code);
    /* The keys that play stay, for a second player and for the operator's keyboard. */
    bool retired = control_is_command(listed) && !devices->keys->is_set[listed] &&
                   assignment_has(devices->assignment, listed);
    /* A pad's default jobs would keep a trackball's button from clicking. */
    bool clicks =
        is_pointers(node, code) && code >= BTN_JOYSTICK &&
        (listed == CONTROL_ERASE || (listed == CONTROL_ACTION && !devices->keys->is_set[listed]));
    return assigned != CONTROL_NONE || retired || clicks ? assigned : listed;
}

bool intake_bounces(const struct node *node, unsigned code, bool down, micros now)
{
    micros *released = &node->intake->released[code];
    if (!down)
        *released = now;
    return down && *released && now - *released < BOUNCE;
}

void intake_poll(struct devices *devices, micros now)
{
    micros next = NOT_DUE;
    for (struct intake *intake = devices->intakes; intake; intake = intake->next) {
        micros due = typing_poll(&intake->typing, now);
        next = MIN(next, due);
    }
    sd_event_source_set_time(devices->keys_timer, next);
    sd_event_source_set_enabled(devices->keys_timer,
                                next == NOT_DUE ? SD_EVENT_OFF : SD_EVENT_ONESHOT);
}

void intake_key(struct devices *devices, const struct node *node, unsigned code, bool down,
                micros now)
{
    const struct key_map *keys = devices->keys;
    struct device_event event = {.kind = INPUT_KEY,
                                 .device = node->number,
                                 .down = down,
                                 .bounced = intake_bounces(node, code, down, now),
                                 .spare = keys->spare_buttons_act && is_spare(node, code),
                                 .key = intake_job(devices, node, code),
                                 .name = libevdev_event_code_get_name(EV_KEY, code),
                                 .source = {.device = node->identity, .code = code},
                                 .device_kind = kind_of_key(node, code)};
    /* An assigned key is part of a stick or a button, whatever it would type. */
    bool types = node->role == ROLE_KEYBOARD || node->role == ROLE_MOUSE;
    if (types && code < TYPING_KEYS && assigned_job(devices, node, code) == CONTROL_NONE)
        event.character = keys->characters[code];
    if (event.key == CONTROL_NONE && is_pointers(node, code))
        event.kind = down ? INPUT_CLICK : INPUT_RELEASE;
    else if (event.key == CONTROL_NONE && event.spare)
        event.key = CONTROL_ACTION;
    typing_take(&node->intake->typing,
                with_side(devices, node, code, code >= node->second_half, event), now);

    /* Only the timer polls, since another device's events may still be unread. */
    if (node->intake->typing.waiting_count > 0) {
        sd_event_source_set_time(devices->keys_timer, now);
        sd_event_source_set_enabled(devices->keys_timer, SD_EVENT_ONESHOT);
    }
}
