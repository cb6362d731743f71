/* SDL2's software renderer: clear, copy the sprites, present. */
#include "sprites.h"
#include "subject.h"

#include <SDL.h>

static SDL_Surface *shadow;
static SDL_Renderer *renderer;
static SDL_Texture *sprites[SPRITE_COUNT], *target, *first_picture;

static SDL_Texture *texture_of(Uint32 format, int width, int height, const void *pixels, int pitch)
{
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, format, SDL_TEXTUREACCESS_STATIC, width, height);
    SDL_UpdateTexture(texture, NULL, pixels, pitch);
    return texture;
}

/* SDL blends colours that are not premultiplied. Takes the sprite over. */
static SDL_Texture *texture_of_sprite(cairo_surface_t *sprite)
{
    int width = cairo_image_surface_get_width(sprite);
    int height = cairo_image_surface_get_height(sprite);
    unsigned char *bytes = cairo_image_surface_get_data(sprite);
    for (int i = 0; i < 4 * width * height; i++) {
        if (i % 4 != 3 && bytes[i | 3] > 0)
            bytes[i] = bytes[i] * 255 / bytes[i | 3];
    }
    SDL_Texture *texture = texture_of(SDL_PIXELFORMAT_ARGB8888, width, height, bytes, 4 * width);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    cairo_surface_destroy(sprite);
    return texture;
}

static void start(const struct stage *stage, int rotation)
{
    const struct surface *first = &stage->first_picture;
    (void)rotation;
    shadow = SDL_CreateRGBSurfaceWithFormat(0, first->width, first->height, 32,
                                            SDL_PIXELFORMAT_XRGB8888);
    renderer = SDL_CreateSoftwareRenderer(shadow);
    for (int i = 0; i < SPRITE_COUNT; i++)
        sprites[i] = texture_of_sprite(sprite_create(stage, i));
    target = texture_of_sprite(sprite_create_target(stage));
    first_picture = texture_of(SDL_PIXELFORMAT_XRGB8888, first->width, first->height, first->pixels,
                               first->pitch);
}

static SDL_Rect rect_of(struct area area)
{
    return (SDL_Rect){
        .x = area.left, .y = area.top, .w = area.right - area.left, .h = area.bottom - area.top};
}

static void set_colour(argb colour)
{
    SDL_SetRenderDrawColor(renderer, colour >> 16, colour >> 8, colour, SDL_ALPHA_OPAQUE);
}

static void draw(const struct stage *stage, struct surface *buffer)
{
    SDL_Rect panel = rect_of(stage->side_panel), court = rect_of(area_of_box(stage->layout->court));
    SDL_Rect place = rect_of(area_of_box(stage->target));
    set_colour(INK);
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, first_picture, &panel, &panel);
    set_colour(YELLOW);
    SDL_RenderFillRect(renderer, &court);
    SDL_RenderCopy(renderer, target, NULL, &place);
    for (int i = 0; i < stage_movers(stage); i++) {
        struct placed_sprite sprite = sprite_place(stage, i);
        place = rect_of(sprite.area);
        SDL_RenderCopy(renderer, sprites[sprite.index], NULL, &place);
    }
    SDL_RenderPresent(renderer);
    SDL_ConvertPixels(shadow->w, shadow->h, shadow->format->format, shadow->pixels, shadow->pitch,
                      SDL_PIXELFORMAT_XRGB8888, buffer->pixels, buffer->pitch);
}

static void stop(void)
{
    SDL_DestroyRenderer(renderer); /* and its textures */
    SDL_FreeSurface(shadow);
}

const struct subject subject_sdl2 = {.name = "sdl2", .start = start, .draw = draw, .stop = stop};
