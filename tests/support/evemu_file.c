#include "evemu_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Eight bytes of a bitmap, from bit `first`. EV_CNT stands for the properties. */
static void take_bits(struct libevdev *device, unsigned type, unsigned first, char *at)
{
    for (unsigned byte = 0; byte < 8; byte++) {
        for (unsigned long bits = strtoul(at, &at, 16); bits; bits &= bits - 1) {
            unsigned code = first + 8 * byte + __builtin_ctzl(bits);
            if (type == EV_CNT)
                libevdev_enable_property(device, code);
            else if (type == EV_KEY || type == EV_REL || type == EV_SW)
                libevdev_enable_event_code(device, type, code, NULL);
        }
    }
}

static void take_axis(struct libevdev *device, char *at)
{
    unsigned code = strtoul(at, &at, 16);
    struct input_absinfo range = {0};
    int *fields[] = {&range.minimum, &range.maximum, &range.fuzz, &range.flat, &range.resolution};
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        *fields[i] = (int)strtol(at, &at, 10);
    libevdev_enable_event_code(device, EV_ABS, code, &range);
}

struct libevdev *evemu_file_read(const char *path)
{
    FILE *file = fopen(path, "re");
    if (!file)
        return NULL;
    struct libevdev *device = libevdev_new();
    unsigned bits_read[EV_CNT] = {0};
    for (char line[256]; fgets(line, sizeof line, file);) {
        char *at = line + strlen("X: ");
        line[strcspn(line, "\n")] = '\0';
        if (line[0] == 'N') {
            libevdev_set_name(device, at);
        } else if (line[0] == 'I') {
            libevdev_set_id_bustype(device, (int)strtol(at, &at, 16));
            libevdev_set_id_vendor(device, (int)strtol(at, &at, 16));
            libevdev_set_id_product(device, (int)strtol(at, &at, 16));
        } else if (line[0] == 'P') {
            take_bits(device, EV_CNT, 0, at);
        } else if (line[0] == 'B') {
            unsigned type = strtoul(at, &at, 16) % EV_CNT;
            take_bits(device, type, bits_read[type], at);
            bits_read[type] += 64;
        } else if (line[0] == 'A') {
            take_axis(device, at);
        }
    }
    fclose(file);
    return device;
}
