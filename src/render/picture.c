#include <catchcourt/render/picture.h>

#include <catchcourt/render/renderer.h>

#include <errno.h>
#include <pixman.h>
#include <png.h>
#include <string.h>

static bool write_png(const struct surface *surface, const char *path, struct problem *problem)
{
    pixman_image_t *packed =
        pixman_image_create_bits(PIXMAN_b8g8r8, surface->width, surface->height, NULL, 0);
    if (!packed)
        return problem_set(problem, "out of memory");
    pixman_image_composite32(PIXMAN_OP_SRC, surface->image, NULL, packed, 0, 0, 0, 0, 0, 0,
                             surface->width, surface->height);

    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = surface->width,
        .height = surface->height,
        .format = PNG_FORMAT_RGB,
    };
    /* Not png_image_write_to_file, which on failure deletes the path, even if it is a device. */
    FILE *file = fopen(path, "we");
    bool written = file && png_image_write_to_stdio(&image, file, 0, pixman_image_get_data(packed),
                                                    pixman_image_get_stride(packed), NULL);
    written &= file && fclose(file) == 0;
    if (!written)
        problem_set(problem, "cannot write %s: %s; choose another place", path, strerror(errno));
    pixman_image_unref(packed);
    return written;
}

bool picture_save(const struct scene *scene, const char *path, struct problem *problem)
{
    struct surface surface = {0};
    struct renderer *renderer = renderer_create(scene->width, scene->height, 0);
    bool saved = false;
    if (renderer && surface_init(&surface, PIXELS_XRGB8888, scene->width, scene->height, NULL, 0)) {
        renderer_update(renderer, scene);
        renderer_paint(renderer, &surface);
        saved = write_png(&surface, path, problem);
    } else {
        problem_set(problem, "out of memory");
    }
    surface_finish(&surface);
    renderer_destroy(renderer);
    return saved;
}
