#include <catchcourt/fbdev/fbdev.h>

#include <catchcourt/hardware/access.h>
#include <catchcourt/os/files.h>

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define CLASS "/sys/class/graphics"

/*
 * A KMS card makes one for the text console, and writing there would fight with the card. Some
 * make it before the card itself appears, and some have names too long to keep their "drmfb".
 */
static bool exists_without_kms(const struct fbdev *fbdev)
{
    char path[96];
    struct contents driver;
    snprintf(path, sizeof path, CLASS "/%s/name", fbdev->name);
    bool plain = file_read(AT_FDCWD, path, 1 << 16, &driver) == 0 && !strstr(driver.bytes, "drm");
    free(driver.bytes);
    snprintf(path, sizeof path, CLASS "/%s/device/drm", fbdev->name);
    return plain && access(path, F_OK) != 0;
}

bool fbdev_find(struct fbdev *fbdev)
{
    for (int number = 0; number < FB_MAX; number++) {
        *fbdev = (struct fbdev){.lock = -1, .descriptor = -1};
        snprintf(fbdev->name, sizeof fbdev->name, "fb%d", number);
        snprintf(fbdev->path, sizeof fbdev->path, "/dev/fb%d", number);
        if (exists_without_kms(fbdev))
            return true;
    }
    return false;
}

static bool open_and_ask(struct fbdev *fbdev, struct error *error)
{
    struct fb_fix_screeninfo fixed;
    struct fb_var_screeninfo variable;
    struct error reason;
    fbdev->descriptor = open(fbdev->path, O_WRONLY | O_CLOEXEC);
    if (fbdev->descriptor < 0 && (errno == EACCES || errno == EPERM)) {
        access_explain_denied(fbdev->path, error);
        return false;
    }
    if (fbdev->descriptor < 0 || ioctl(fbdev->descriptor, FBIOGET_FSCREENINFO, &fixed) != 0 ||
        ioctl(fbdev->descriptor, FBIOGET_VSCREENINFO, &variable) != 0)
        return error_set(error, "no display: cannot open %s: %s", fbdev->path, strerror(errno));
    snprintf(fbdev->driver, sizeof fbdev->driver, "%.*s", (int)sizeof fixed.id, fixed.id);
    return fbdev_layout_read(&fbdev->layout, &fixed, &variable, &reason) ||
           error_set(error,
                     "no display: the framebuffer %s %s; have the boot loader set another mode, "
                     "such as GRUB's gfxpayload=1024x768x32",
                     fbdev->path, reason.text);
}

bool fbdev_examine(struct fbdev *fbdev, struct error *error)
{
    bool usable = open_and_ask(fbdev, error);
    fbdev_end_frame(fbdev);
    return usable;
}

/* The lock is on its folder in sysfs, since the device itself must not stay open. */
bool fbdev_take(struct fbdev *fbdev, struct error *error)
{
    char path[64];
    snprintf(path, sizeof path, CLASS "/%s", fbdev->name);
    fbdev->lock = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fbdev->lock >= 0 && flock(fbdev->lock, LOCK_EX | LOCK_NB) == 0)
        return true;
    if (errno == EWOULDBLOCK)
        access_explain_held(fbdev->path, error);
    else
        error_set(error, "no display: cannot lock %s: %s", path, strerror(errno));
    fbdev_release(fbdev);
    return false;
}

static void close_if_open(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

void fbdev_release(struct fbdev *fbdev)
{
    close_if_open(&fbdev->lock);
}

/* Since the last frame, a KMS card's may have taken its name. */
bool fbdev_begin_frame(struct fbdev *fbdev)
{
    struct fbdev now = *fbdev;
    struct error error;
    bool usable = open_and_ask(&now, &error);
    fbdev->descriptor = now.descriptor;
    return usable && strcmp(now.driver, fbdev->driver) == 0 &&
           memcmp(&now.layout, &fbdev->layout, sizeof now.layout) == 0;
}

void fbdev_end_frame(struct fbdev *fbdev)
{
    close_if_open(&fbdev->descriptor);
}

bool fbdev_write(const struct fbdev *fbdev, const struct surface *picture, struct area area)
{
    const struct fbdev_layout *layout = &fbdev->layout;
    uint32_t room[SCREEN_SIDE_LIMIT];
    int count = area.right - area.left, size = count * layout->pixel_bytes;
    for (int y = area.top; y < area.bottom; y++) {
        const uint32_t *row = (const uint32_t *)((char *)picture->pixels + y * picture->pitch);
        ssize_t written =
            pwrite(fbdev->descriptor, fbdev_layout_pack(layout, row + area.left, count, room), size,
                   layout->first + y * layout->pitch + area.left * layout->pixel_bytes);
        if (written != size) {
            errno = written < 0 ? errno : ENOSPC;
            return false;
        }
    }
    return true;
}

int fbdev_console_rotation(void)
{
    int quarters = 0;
    file_read_number(CLASS "/fbcon", "rotate", &quarters);
    return quarters % 4 * 90;
}
