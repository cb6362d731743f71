#include "role.h"

static bool has_key(const struct libevdev *device, unsigned code)
{
    return libevdev_has_event_code(device, EV_KEY, code);
}

static bool has_key_in(const struct libevdev *device, unsigned first, unsigned last)
{
    while (first <= last && !has_key(device, first))
        first++;
    return first <= last;
}

/* This axis and the next. */
static bool has_pair(const struct libevdev *device, unsigned type, unsigned code)
{
    return libevdev_has_event_code(device, type, code) &&
           libevdev_has_event_code(device, type, code + 1);
}

static bool is_absolute(const struct libevdev *device)
{
    return has_pair(device, EV_ABS, ABS_X) || has_pair(device, EV_ABS, ABS_MT_POSITION_X);
}

/* A device's buttons run on from its first code, so the earlier kinds of button say the most. */
static enum role role_by_buttons(const struct libevdev *device)
{
    bool direct = libevdev_has_property(device, INPUT_PROP_DIRECT);
    bool multitouch = has_pair(device, EV_ABS, ABS_MT_POSITION_X);
    bool absolute = is_absolute(device);
    bool pad = has_key(device, BTN_TOOL_FINGER) && !direct;
    bool stick = has_key_in(device, BTN_JOYSTICK, BTN_THUMBR) ||
                 has_key_in(device, BTN_DPAD_UP, BTN_DPAD_RIGHT) ||
                 has_key_in(device, BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY40);
    if (multitouch && (direct || !(pad || stick)))
        return ROLE_TOUCH;
    if (has_key(device, BTN_LEFT) && !direct && (absolute || has_pair(device, EV_REL, REL_X)))
        return ROLE_MOUSE;
    bool only_rolls = has_pair(device, EV_REL, REL_X) && !absolute &&
                      !has_pair(device, EV_ABS, ABS_HAT0X) && !has_key(device, BTN_DPAD_UP);
    if (stick && !direct && (absolute || !has_key(device, KEY_Q)))
        return only_rolls ? ROLE_MOUSE : ROLE_STICK;
    if (absolute && has_key(device, BTN_TOOL_PEN))
        return ROLE_PEN;
    if (absolute && (direct || has_key(device, BTN_TOUCH)))
        return pad ? ROLE_MOUSE : ROLE_TOUCH;
    return ROLE_NONE;
}

enum role role_of(const struct libevdev *device)
{
    if (libevdev_has_property(device, INPUT_PROP_ACCELEROMETER))
        return ROLE_NONE;
    enum role role = role_by_buttons(device);
    if (role != ROLE_NONE)
        return role;
    if (libevdev_get_id_bustype(device) == BUS_CEC)
        return ROLE_REMOTE;
    if (has_key(device, KEY_Q) && has_key(device, KEY_A) && has_key(device, KEY_M))
        return ROLE_KEYBOARD;

    /* Three axes and no button are an accelerometer that does not say so. */
    bool has_keys = has_key_in(device, KEY_ESC, KEY_MAX);
    if (has_pair(device, EV_ABS, ABS_HAT0X) ||
        (has_pair(device, EV_ABS, ABS_X) &&
         (has_keys || !libevdev_has_event_code(device, EV_ABS, ABS_Z))))
        return ROLE_STICK;
    if (has_key(device, KEY_OK) || has_key(device, KEY_PLAYPAUSE))
        return ROLE_REMOTE;
    if (has_key_in(device, KEY_1, KEY_KPDOT) || has_key_in(device, KEY_UP, KEY_DOWN))
        return ROLE_BUTTONS;
    return has_pair(device, EV_REL, REL_X) ? ROLE_MOUSE : ROLE_NONE;
}

enum reader role_reader(const struct libevdev *device)
{
    enum role role = role_of(device);
    if (role == ROLE_TOUCH || libevdev_has_property(device, INPUT_PROP_ACCELEROMETER))
        return BY_LIBINPUT;
    /* One with keys must be grabbed, which leaves room for one reader. */
    if (role == ROLE_MOUSE && is_absolute(device))
        return has_key_in(device, KEY_ESC, BTN_MISC - 1) ? BY_LIBINPUT : BY_BOTH;
    return role == ROLE_STICK || role == ROLE_PEN || has_key_in(device, BTN_LEFT, BTN_TASK) ||
                   libevdev_has_event_code(device, EV_REL, REL_X) ||
                   libevdev_has_event_code(device, EV_REL, REL_Y)
               ? BY_EVDEV
               : BY_LIBINPUT;
}

enum device_kind role_kind(enum role role)
{
    return role >= ROLE_TOUCH   ? DEVICE_TOUCH
           : role == ROLE_MOUSE ? DEVICE_MOUSE
           : role == ROLE_STICK ? DEVICE_STICK
                                : DEVICE_KEYS;
}

/* The console's keyboard is off, which leaves SysRq, and the power keys that logind obeys. */
bool role_needs_grab(const struct libevdev *device)
{
    int bus = libevdev_get_id_bustype(device);
    enum role role = role_of(device);
    if (role_reader(device) == BY_BOTH)
        return false;
    if (role == ROLE_BUTTONS && has_key(device, KEY_POWER))
        return has_key(device, KEY_SYSRQ);
    return bus == BUS_USB || bus == BUS_BLUETOOTH || role == ROLE_REMOTE || role == ROLE_KEYBOARD ||
           has_key(device, KEY_SYSRQ);
}

/* A gamepad also has two sticks, but never so many buttons. */
unsigned role_second_half(const struct libevdev *device)
{
    enum { LEAST_BUTTONS = 20, LEAST_AXES = 4 };
    unsigned buttons[KEY_CNT];
    int count = 0, axes = 0;
    for (unsigned code = BTN_MISC; code < KEY_CNT; code++) {
        if (has_key(device, code))
            buttons[count++] = code;
    }
    for (unsigned axis = ABS_X; axis <= ABS_HAT3Y; axis++)
        axes += libevdev_has_event_code(device, EV_ABS, axis);
    bool two = role_of(device) == ROLE_STICK && count >= LEAST_BUTTONS && axes >= LEAST_AXES;
    return two ? buttons[count / 2] : 0;
}
