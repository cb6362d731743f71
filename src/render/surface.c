#include <catchcourt/render/surface.h>

#include <pixman.h>

bool surface_init(struct surface *surface, enum pixel_format format, int width, int height,
                  void *pixels, int pitch)
{
    pixman_format_code_t code = format == PIXELS_RGB565 ? PIXMAN_r5g6b5 : PIXMAN_x8r8g8b8;
    *surface = (struct surface){pixman_image_create_bits(code, width, height, pixels, pitch), width,
                                height};
    return surface->image;
}

void surface_finish(struct surface *surface)
{
    if (surface->image)
        pixman_image_unref(surface->image);
    *surface = (struct surface){0};
}

void *surface_pixels(const struct surface *surface)
{
    return pixman_image_get_data(surface->image);
}

int surface_pitch(const struct surface *surface)
{
    return pixman_image_get_stride(surface->image);
}
