#include <catchcourt/render/stretcher.h>

#include <stddef.h>

#define NEAR_ENOUGH 1.02F

enum { WHOLE = 256 }; /* the weights along one axis add up to this */

/* The picture's pixels that one of the screen's covers, along one axis. */
struct span {
    int first, count;
    int from, to; /* in 1/WHOLE of a picture pixel */
};

bool stretcher_init(struct stretcher *stretcher, int screen_width, int screen_height, float shape)
{
    /* Pixels to the glass's height, across and down. The finer wins, up to twice the coarser. */
    float across = (float)screen_width / shape, down = (float)screen_height;
    float fine = fmaxf(across, down), coarse = fminf(across, down);
    float height = fminf(fminf(fine, 2 * coarse), SCREEN_SIDE_LIMIT / fmaxf(shape, 1));
    *stretcher = (struct stretcher){0};
    return fine > coarse * NEAR_ENOUGH &&
           surface_init(&stretcher->picture, PIXELS_XRGB8888, (int)lroundf(height * shape),
                        (int)lroundf(height));
}

void stretcher_finish(struct stretcher *stretcher)
{
    surface_finish(&stretcher->picture);
    *stretcher = (struct stretcher){0};
}

static struct span span_of(int pixel, int screen_size, int picture_size)
{
    int from = (int)((int64_t)pixel * picture_size * WHOLE / screen_size);
    int to = (int)((int64_t)(pixel + 1) * picture_size * WHOLE / screen_size);
    return (struct span){.first = from / WHOLE,
                         .count = (to - 1) / WHOLE - from / WHOLE + 1,
                         .from = from,
                         .to = to};
}

/* Of the pixels before this one, so that rounding cannot change the sum. */
static uint32_t weight_before(struct span span, int index)
{
    int edge = CLAMP((span.first + index) * WHOLE, span.from, span.to);
    return (edge - span.from) * WHOLE / (span.to - span.from);
}

static argb average(const struct surface *picture, struct span across, struct span down)
{
    uint32_t red = 0, green = 0, blue = 0;
    for (int y = 0; y < down.count; y++) {
        const uint32_t *row = (const uint32_t *)((const char *)picture->pixels +
                                                 (size_t)(down.first + y) * picture->pitch) +
                              across.first;
        uint32_t row_weight = weight_before(down, y + 1) - weight_before(down, y);
        for (int x = 0; x < across.count; x++) {
            uint32_t weight = row_weight * (across.count == 1 ? WHOLE
                                                              : weight_before(across, x + 1) -
                                                                    weight_before(across, x));
            red += (row[x] >> 16 & 0xff) * weight;
            green += (row[x] >> 8 & 0xff) * weight;
            blue += (row[x] & 0xff) * weight;
        }
    }
    return 0xff000000 | red / (WHOLE * WHOLE) << 16 | green / (WHOLE * WHOLE) << 8 |
           blue / (WHOLE * WHOLE);
}

struct area stretcher_area(const struct stretcher *stretcher, struct area painted,
                           const struct surface *screen)
{
    const struct surface *picture = &stretcher->picture;
    return (struct area){painted.left * screen->width / picture->width,
                         painted.top * screen->height / picture->height,
                         (painted.right * screen->width + picture->width - 1) / picture->width,
                         (painted.bottom * screen->height + picture->height - 1) / picture->height};
}

static void stretch(const struct surface *picture, struct area area, struct surface *screen)
{
    for (int y = area.top; y < area.bottom; y++) {
        char *row = (char *)screen->pixels + (size_t)y * screen->pitch;
        struct span down = span_of(y, screen->height, picture->height);
        for (int x = area.left; x < area.right; x++) {
            argb colour = average(picture, span_of(x, screen->width, picture->width), down);
            if (screen->format == PIXELS_RGB565)
                ((uint16_t *)row)[x] =
                    (colour >> 8 & 0xf800) | (colour >> 5 & 0x07e0) | (colour >> 3 & 0x001f);
            else
                ((uint32_t *)row)[x] = colour;
        }
    }
}

void stretcher_paint(struct stretcher *stretcher, struct renderer *renderer, struct surface *screen)
{
    /* The picture is never behind the screen, so what the screen lacks covers what it lacks. */
    int count;
    stretcher->picture.frame = screen->frame;
    renderer_paint(renderer, &stretcher->picture);
    screen->frame = stretcher->picture.frame;
    const struct area *painted = renderer_painted(renderer, &count);
    for (int i = 0; i < count; i++)
        stretch(&stretcher->picture, stretcher_area(stretcher, painted[i], screen), screen);
}
