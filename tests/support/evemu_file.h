/* Reads the description of a device that evemu-describe writes. */
#pragma once

#include <libevdev/libevdev.h>

/* NULL if there is no such file. The caller frees it. */
struct libevdev *evemu_file_read(const char *path);
