/* SDL's events, as the devices of a kiosk would have sent them. */
#pragma once

#include "window.h"

/* While SDL has captured the pointer it is a mouse; otherwise it hovers, like a tablet. */
void window_deliver(const struct window *window, const SDL_Event *event);
