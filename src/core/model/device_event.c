#include <catchcourt/model/device_event.h>

const char *device_kind_name(enum device_kind kind)
{
    static const char *const names[] = {"keys", "stick", "mouse", "touch"};
    return names[kind];
}

enum control_key key_map_find(const struct key_map *map, unsigned code)
{
    for (enum control_key key = 0; key < CONTROL_NONE; key++) {
        for (const uint16_t *each = map->codes[key]; *each; each++) {
            if (*each == code)
                return key;
        }
    }
    return CONTROL_NONE;
}
