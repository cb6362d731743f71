/* SDL's events, as the devices of a kiosk would have sent them. */
#pragma once

#include <catchcourt/app/app.h>

#include <SDL.h>

/* While SDL has captured the pointer it is a mouse; otherwise it hovers, like a tablet. */
void window_deliver(struct app *app, SDL_Window *window, const SDL_Event *event);
