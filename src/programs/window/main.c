/* catchcourt-window: the same cabinet in a desktop window. */
#include "events.h"

#include <catchcourt/os/clock.h>
#include <catchcourt/os/log.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/pictures/picture_file.h>
#include <catchcourt/settings/config_dir.h>

static bool fit_to_window(struct window *window)
{
    int width, height;
    SDL_GetRendererOutputSize(window->presenter, &width, &height);
    width = CLAMP(width, 1, SCREEN_SIDE_LIMIT);
    height = CLAMP(height, 1, SCREEN_SIDE_LIMIT);
    if (width == window->surface.width && height == window->surface.height)
        return true;

    surface_finish(&window->surface);
    if (window->texture)
        SDL_DestroyTexture(window->texture);
    window->texture = SDL_CreateTexture(window->presenter, SDL_PIXELFORMAT_XRGB8888,
                                        SDL_TEXTUREACCESS_STREAMING, width, height);
    renderer_destroy(window->renderer);
    window->renderer = must_have(renderer_create(width, height, 0));
    app_show(window->app, width, height, 0);
    return window->texture && surface_init(&window->surface, PIXELS_XRGB8888, width, height);
}

static void capture_pointer(struct window *window)
{
    bool wanted = app_status(window->app)->in_round && window->focused;
    if (wanted != SDL_GetRelativeMouseMode())
        SDL_SetRelativeMouseMode(wanted);
}

static void take_event(struct window *window, const SDL_Event *event)
{
    if (event->type == SDL_QUIT ||
        (event->type == SDL_KEYDOWN && event->key.keysym.sym == SDLK_ESCAPE)) {
        window->closing = true;
    } else if (event->type == SDL_KEYDOWN && event->key.keysym.sym == SDLK_F11) {
        bool full = SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
        SDL_SetWindowFullscreen(window->handle, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    } else if (event->type == SDL_WINDOWEVENT) {
        window->exposed = true;
        window->focused &= event->window.event != SDL_WINDOWEVENT_FOCUS_LOST;
        window->focused |= event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED;
    } else {
        window_deliver(window, event);
        capture_pointer(window);
    }
}

static void draw(struct window *window)
{
    struct app *app = window->app;
    bool playing = app_status(app)->in_round;
    capture_pointer(window);
    /* A round waits while another window has the player's attention. */
    if (playing && !window->focused)
        app_hide(app);
    else
        app_show(app, window->surface.width, window->surface.height, 0);

    app_poll(app);
    app_advance(app, clock_now());
    if (!renderer_update(window->renderer, app_draw(app)) && !window->exposed)
        return;
    window->exposed = false;
    renderer_paint(window->renderer, &window->surface);
    SDL_UpdateTexture(window->texture, NULL, window->surface.pixels, window->surface.pitch);
    SDL_RenderCopy(window->presenter, window->texture, NULL, NULL);
    SDL_RenderPresent(window->presenter);
}

static bool open_window(struct window *window, const char *title)
{
    /* With no desktop SDL would take over the console, or draw into nothing. */
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,wayland");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return false;
    window->handle = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1120,
                                      700, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->handle)
        return false;
    SDL_SetWindowMinimumSize(window->handle, 320, 320);
    SDL_StopTextInput();
    window->presenter = SDL_CreateRenderer(window->handle, -1, 0);

    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    pacer_init(&window->pacer, SECONDS(1) / MAX(mode.refresh_rate, 1), 0, clock_now());
    return window->presenter;
}

static bool play(struct window *window)
{
    app_input(window->app,
              (struct device_event){.kind = INPUT_ARRIVED, .device_kind = DEVICE_MOUSE},
              clock_now());
    while (!window->closing) {
        micros start = pacer_plan(&window->pacer, clock_now());
        for (SDL_Event event; clock_now() < start;) {
            if (SDL_WaitEventTimeout(&event, (int)((start - clock_now()) / 1000) + 1))
                take_event(window, &event);
        }
        for (SDL_Event event; SDL_PollEvent(&event);)
            take_event(window, &event);
        if (!fit_to_window(window))
            return false;
        draw(window);
    }
    return true;
}

int main(int argc, char **argv)
{
    picture_file_serve_if_child(argc, argv);
    static struct settings settings;
    char directory[PATH_MAX];
    config_dir_from_arguments(
        directory, argc, argv,
        (struct usage){.summary = "Play in a window. F11 fills the screen, and Esc quits.",
                       .to_play = true});
    settings_load(&settings, directory);
    /* These, and the service menu, are for a cabinet's hardware; a desktop sees to its own. */
    settings.display.rotation = settings.cabinet.touch_rotation = settings.cabinet.blank_after = 0;
    settings.cabinet.absolute_pointer = ABSOLUTE_HOVER;
    settings.cabinet.calibration.set = false;
    settings.cabinet.pin[0] = settings.keys.codes[CONTROL_SERVICE][0] = 0;

    struct window window = {.settings = &settings, .focused = true};
    bool good = open_window(&window, settings.cabinet.title);
    if (good) {
        window.app = app_create(&settings, false);
        good = play(&window);
    }
    if (!good)
        log_line(LOG_ERROR,
                 "cannot show a window: %s; with no desktop, run catchcourt on a text "
                 "console",
                 SDL_GetError());
    app_destroy(window.app);
    renderer_destroy(window.renderer);
    surface_finish(&window.surface);
    SDL_Quit();
    return !good;
}
