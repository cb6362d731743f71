/* What sysfs says of the graphics cards. It opens none, and needs no permission and no udev. */
#pragma once

#include <catchcourt/os/error.h>

enum kms_outputs { OUTPUTS_NONE, OUTPUTS_UNPLUGGED, OUTPUTS_PLUGGED };

/* The best of all KMS cards' connectors, as the kernel last saw them. It is quick. */
enum kms_outputs graphics_kms_outputs(void);

/* Whether a PCI graphics card has no driver. It names the first, by address and model. */
bool graphics_find_driverless(struct error *name);

/* udev is at work, and may yet load the driver of such a card. */
bool graphics_driver_may_come(void);
