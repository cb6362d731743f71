#include <catchcourt/fbdev/fbdev_layout.h>

#include <catchcourt/render/surface.h>
#include <catchcourt/util/numbers.h>

#include <limits.h>
#include <string.h>

enum { LEAST_SIDE = 32, LEAST_BITS = 4, MOST_BITS = 8 };

/* `taken` gathers the bits of a pixel that the channels use, so that none is used twice. */
static bool read_channel(struct fbdev_channel *channel, struct fb_bitfield field, uint32_t depth,
                         uint32_t *taken)
{
    if (field.msb_right || field.length < LEAST_BITS || field.length > MOST_BITS ||
        field.offset > depth - field.length)
        return false;
    uint32_t mask = ((1U << field.length) - 1) << field.offset;
    bool free = !(*taken & mask);
    *taken |= mask;
    *channel = (struct fbdev_channel){.shift = (int)field.offset, .bits = (int)field.length};
    return free;
}

bool fbdev_layout_read(struct fbdev_layout *layout, const struct fb_fix_screeninfo *fixed,
                       const struct fb_var_screeninfo *variable, struct error *error)
{
    uint32_t depth = variable->bits_per_pixel, width = variable->xres, height = variable->yres;
    uint32_t taken = 0;
    if (fixed->type != FB_TYPE_PACKED_PIXELS || fixed->visual != FB_VISUAL_TRUECOLOR ||
        variable->grayscale || variable->nonstd || (depth != 16 && depth != 24 && depth != 32))
        return error_set(
            error, "has %u bits a pixel, and the game needs true colour of 16, 24 or 32", depth);
    if (!read_channel(&layout->red, variable->red, depth, &taken) ||
        !read_channel(&layout->green, variable->green, depth, &taken) ||
        !read_channel(&layout->blue, variable->blue, depth, &taken))
        return error_set(error,
                         "has %u, %u and %u bits of red, green and blue, and the game needs %d to "
                         "%d of each, side by side",
                         variable->red.length, variable->green.length, variable->blue.length,
                         LEAST_BITS, MOST_BITS);
    if (MIN(width, height) < LEAST_SIDE || MAX(width, height) > SCREEN_SIDE_LIMIT)
        return error_set(error, "is %ux%u, and the game needs %d to %d pixels a side", width,
                         height, LEAST_SIDE, SCREEN_SIDE_LIMIT);

    uint64_t bytes = depth / 8, pitch = fixed->line_length;
    uint64_t row_end = ((uint64_t)variable->xoffset + width) * bytes;
    uint64_t last_row = (uint64_t)variable->yoffset + height - 1;
    if (row_end > pitch || last_row > INT_MAX ||
        last_row * pitch + row_end > MIN(fixed->smem_len, INT_MAX))
        return error_set(error, "says that it is %ux%u, which does not fit in its memory", width,
                         height);
    layout->width = (int)width;
    layout->height = (int)height;
    layout->first = (int)(variable->yoffset * pitch + variable->xoffset * bytes);
    layout->pitch = (int)pitch;
    layout->pixel_bytes = (int)bytes;
    return true;
}

static bool is_byte_at(struct fbdev_channel channel, int shift)
{
    return channel.shift == shift && channel.bits == 8;
}

static uint32_t place(uint32_t level, struct fbdev_channel channel)
{
    return (level & 0xff) >> (8 - channel.bits) << channel.shift;
}

const void *fbdev_layout_pack(const struct fbdev_layout *layout, const uint32_t *pixels, int count,
                              uint32_t *room)
{
    struct fbdev_channel red = layout->red, green = layout->green, blue = layout->blue;
    int bytes = layout->pixel_bytes;
    if (!is_byte_at(red, 16) || !is_byte_at(green, 8) || !is_byte_at(blue, 0)) {
        /* The spare byte may be an opacity. */
        uint32_t spare =
            bytes == 4 ? ~(place(0xff, red) | place(0xff, green) | place(0xff, blue)) : 0;
        for (int i = 0; i < count; i++)
            room[i] = spare | place(pixels[i] >> 16, red) | place(pixels[i] >> 8, green) |
                      place(pixels[i], blue);
        pixels = room;
    }
    if (bytes == 4)
        return pixels;

    /* The low byte comes first, so each pixel overwrites what the one before did not need. */
    for (int i = 0; i < count; i++)
        memmove((char *)room + i * bytes, &pixels[i], sizeof *pixels);
    return room;
}
