#include <catchcourt/render/surface.h>

#include <stdlib.h>

/* Rows start on a cache line, as a dumb buffer's do. */
enum { ALIGNMENT = 64 };

bool surface_init(struct surface *surface, enum pixel_format format, int width, int height)
{
    int pitch = (width * pixel_format_bytes(format) + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    void *pixels = aligned_alloc(ALIGNMENT, (size_t)pitch * height);
    *surface = (struct surface){
        .format = format, .width = width, .height = height, .pixels = pixels, .pitch = pitch};
    return pixels;
}

void surface_finish(struct surface *surface)
{
    free(surface->pixels);
    *surface = (struct surface){0};
}
