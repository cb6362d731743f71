#pragma once

#include <catchcourt/app/app.h>
#include <catchcourt/app/pacer.h>
#include <catchcourt/render/renderer.h>

#include <SDL.h>

struct window {
    struct settings *settings;
    struct app *app;
    SDL_Window *handle;
    SDL_Renderer *presenter;
    SDL_Texture *texture;
    struct renderer *renderer;
    struct surface surface;
    struct pacer pacer;
    bool exposed, focused, closing;
};
