#include "canvas.h"

#include "damage.h"

#include <stdlib.h>

static int pitch_for(int width)
{
    return (width + 2 * KERNEL_OVERRUN - 1) / KERNEL_OVERRUN * KERNEL_OVERRUN * 4;
}

bool canvas_init(struct canvas *canvas, int panel_width)
{
    *canvas = (struct canvas){.kernels = kernels_usable()[0]};
    canvas->block.pixels = aligned_alloc(64, (size_t)pitch_for(panel_width) * BAND_ROWS);
    return canvas->block.pixels;
}

void canvas_finish(struct canvas *canvas)
{
    free(canvas->block.pixels);
    *canvas = (struct canvas){0};
}

void canvas_begin(struct canvas *canvas, struct area area)
{
    int width = area.right - area.left;
    canvas->area = area;
    canvas->block =
        (struct block){canvas->block.pixels, pitch_for(width), width, area.bottom - area.top};
}

struct block canvas_part(const struct canvas *canvas, struct area part)
{
    uint32_t *row = block_row(&canvas->block, part.top - canvas->area.top);
    return (struct block){row + (part.left - canvas->area.left), canvas->block.pitch,
                          part.right - part.left, part.bottom - part.top};
}

void canvas_fill(struct canvas *canvas, struct area part, argb colour)
{
    struct block block = canvas_part(canvas, part);
    canvas->kernels->fill(&block, colour);
}

void canvas_blend(struct canvas *canvas, struct area part, argb colour, struct mask mask,
                  struct area mask_area)
{
    struct block block = canvas_part(canvas, part);
    mask.first += (part.top - mask_area.top) * mask.pitch + (part.left - mask_area.left);
    canvas->kernels->blend(&block, mask, colour);
}

void canvas_prefetch(const struct canvas *canvas, const struct surface *surface)
{
    enum { CACHE_LINE = 64, STAYS_IN_CACHE = 2 << 20 };
    enum { MOST_BYTES = 512 }; /* the processor sees a longer row coming */
    int size = pixel_format_bytes(surface->format),
        bytes = MIN(canvas->block.width * size, MOST_BYTES);
    const char *row =
        (char *)surface->pixels + canvas->area.top * surface->pitch + canvas->area.left * size;
    if (surface->pitch * surface->height < STAYS_IN_CACHE)
        return;
    for (int y = 0; y < canvas->block.rows; y++, row += surface->pitch) {
        for (int at = 0; at < bytes; at += CACHE_LINE)
            __builtin_prefetch(row + at, 1);
    }
}

void canvas_copy_out(const struct canvas *canvas, struct surface *surface)
{
    char *to = (char *)surface->pixels + canvas->area.top * surface->pitch +
               canvas->area.left * pixel_format_bytes(surface->format);
    if (surface->format == PIXELS_RGB565)
        canvas->kernels->copy_as_565(&canvas->block, to, surface->pitch);
    else
        canvas->kernels->copy(&canvas->block, to, surface->pitch);
}
