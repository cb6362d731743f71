#include "events.h"

#include <catchcourt/look/arrange.h>
#include <catchcourt/os/clock.h>
#include <catchcourt/util/text.h>

#include <linux/input-event-codes.h>

enum { KEYBOARD, POINTER, TOUCHSCREEN };

/* So that [keys] means the same here, for the keys that a desktop player is likely to choose. */
static unsigned evdev_code(SDL_Scancode scancode)
{
    static const uint16_t letters[] = {
        KEY_A, KEY_B, KEY_C, KEY_D, KEY_E, KEY_F, KEY_G, KEY_H, KEY_I, KEY_J, KEY_K, KEY_L, KEY_M,
        KEY_N, KEY_O, KEY_P, KEY_Q, KEY_R, KEY_S, KEY_T, KEY_U, KEY_V, KEY_W, KEY_X, KEY_Y, KEY_Z};
    static const uint16_t others[SDL_NUM_SCANCODES] = {
        [SDL_SCANCODE_LEFT] = KEY_LEFT,
        [SDL_SCANCODE_RIGHT] = KEY_RIGHT,
        [SDL_SCANCODE_UP] = KEY_UP,
        [SDL_SCANCODE_DOWN] = KEY_DOWN,
        [SDL_SCANCODE_SPACE] = KEY_SPACE,
        [SDL_SCANCODE_TAB] = KEY_TAB,
        [SDL_SCANCODE_RETURN] = KEY_ENTER,
        [SDL_SCANCODE_KP_ENTER] = KEY_KPENTER,
        [SDL_SCANCODE_BACKSPACE] = KEY_BACKSPACE,
        [SDL_SCANCODE_DELETE] = KEY_DELETE,
        [SDL_SCANCODE_LCTRL] = KEY_LEFTCTRL,
        [SDL_SCANCODE_RCTRL] = KEY_RIGHTCTRL,
        [SDL_SCANCODE_LSHIFT] = KEY_LEFTSHIFT,
        [SDL_SCANCODE_RSHIFT] = KEY_RIGHTSHIFT,
        [SDL_SCANCODE_LALT] = KEY_LEFTALT,
    };
    if (scancode >= SDL_SCANCODE_A && scancode <= SDL_SCANCODE_Z)
        return letters[scancode - SDL_SCANCODE_A];
    if (scancode >= SDL_SCANCODE_1 && scancode <= SDL_SCANCODE_0)
        return KEY_1 + (scancode - SDL_SCANCODE_1);
    if (scancode >= SDL_SCANCODE_F1 && scancode <= SDL_SCANCODE_F10)
        return KEY_F1 + (scancode - SDL_SCANCODE_F1);
    return others[scancode];
}

static void deliver(const struct window *window, struct device_event event)
{
    app_input(window->app, event, clock_now());
}

static void deliver_key(const struct window *window, const SDL_KeyboardEvent *key)
{
    SDL_Keycode symbol = key->keysym.sym;
    deliver(window,
            (struct device_event){
                .kind = INPUT_KEY,
                .device = KEYBOARD,
                .down = key->state == SDL_PRESSED,
                .key = key_map_find(&window->settings->keys, evdev_code(key->keysym.scancode)),
                .character = symbol > ' ' && symbol != SDLK_DELETE && !(symbol & SDLK_SCANCODE_MASK)
                                 ? text_capital(symbol)
                                 : 0,
                .name = SDL_GetScancodeName(key->keysym.scancode),
                .source.code = evdev_code(key->keysym.scancode),
            });
}

/*
 * Puts the cursor under the desktop's pointer. The empty motion makes it a mouse again, so that the
 * circle does not leap there when a round starts.
 */
static void deliver_hover(const struct window *window, int x, int y)
{
    int width, height;
    SDL_GetWindowSize(window->handle, &width, &height);
    struct point at = {(float)x / (float)width, (float)y / (float)height};
    deliver(
        window,
        (struct device_event){
            .kind = INPUT_ABSOLUTE, .device = POINTER, .at = at, .moved = true, .hovers = true});
    deliver(window, (struct device_event){.kind = INPUT_MOTION, .device = POINTER});
}

/* The circle keeps pace with the desktop's own pointer, whatever the window's size. */
static void deliver_motion(const struct window *window, const SDL_MouseMotionEvent *motion)
{
    int width, height;
    SDL_GetWindowSize(window->handle, &width, &height);
    struct layout_request request = {.width = width,
                                     .height = height,
                                     .percent_free = window->settings->cabinet.margin,
                                     .low = window->settings->cabinet.reach == REACH_LOW};
    float counts = 1 / (layout_for(request).unit * UNITS_PER_COUNT);
    struct point at = {(float)motion->xrel * counts, (float)motion->yrel * counts};
    deliver(window, (struct device_event){.kind = INPUT_MOTION, .device = POINTER, .at = at});
}

static void deliver_finger(const struct window *window, const SDL_TouchFingerEvent *finger)
{
    enum input_kind kind = finger->type == SDL_FINGERDOWN ? INPUT_TOUCH_DOWN
                           : finger->type == SDL_FINGERUP ? INPUT_TOUCH_UP
                                                          : INPUT_TOUCH_MOVE;
    if (SDL_GetTouchDeviceType(finger->touchId) == SDL_TOUCH_DEVICE_DIRECT)
        deliver(window, (struct device_event){.kind = kind,
                                              .device = TOUCHSCREEN,
                                              .at = {finger->x, finger->y},
                                              .contact = (int)finger->fingerId});
}

void window_deliver(const struct window *window, const SDL_Event *event)
{
    bool captured = SDL_GetRelativeMouseMode();
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (!event->key.repeat)
            deliver_key(window, &event->key);
        break;
    case SDL_MOUSEMOTION:
        if (captured)
            deliver_motion(window, &event->motion);
        else
            deliver_hover(window, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
        if (!captured)
            deliver_hover(window, event->button.x, event->button.y);
        deliver(window, (struct device_event){.kind = INPUT_CLICK, .device = POINTER});
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        deliver_finger(window, &event->tfinger);
        break;
    default:
        break;
    }
}
