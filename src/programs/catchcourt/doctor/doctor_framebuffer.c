#include "doctor.h"

#include <catchcourt/fbdev/fbdev.h>
#include <catchcourt/hardware/graphics_cards.h>
#include <catchcourt/kiosk/display_request.h>

#include <errno.h>
#include <string.h>
#include <unistd.h>

static void check_layout(struct checkup *checkup, struct fbdev *fbdev)
{
    const struct display_mode_request *mode = &checkup->settings.display.mode;
    const struct fbdev_layout *layout = &fbdev->layout;
    struct error error;
    if (!checkup_access(checkup, fbdev->path))
        return;
    if (access(fbdev->path, W_OK) != 0) {
        checkup_note("%s: %s; run doctor with sudo to look into it", fbdev->path, strerror(errno));
        return;
    }
    if (!fbdev_examine(fbdev, &error)) {
        checkup_finding(checkup, "%s", error.text);
        return;
    }
    checkup_note("%s: %s, %dx%d, %d bits a pixel", fbdev->path, fbdev->driver, layout->width,
                 layout->height, 8 * layout->pixel_bytes);
    if (mode->width && (mode->width != layout->width || mode->height != layout->height))
        checkup_finding(checkup,
                        "only the boot loader can change the framebuffer to %dx%d; set [display] "
                        "mode to auto",
                        mode->width, mode->height);
}

bool doctor_framebuffer(struct checkup *checkup, bool card_is_held)
{
    struct fbdev fbdev;
    if (!fbdev_find(&fbdev) || !display_wants_framebuffer(card_is_held))
        return false;
    check_layout(checkup, &fbdev);
    checkup_note("%s, the firmware's framebuffer, is chosen because %s", fbdev.path,
                 graphics_kms_outputs() == OUTPUTS_NONE
                     ? "no KMS driver offers a screen"
                     : "no card with a KMS driver has a monitor");
    checkup_note("it cannot change its mode, power the monitor down, or drive a second one");
    return true;
}
