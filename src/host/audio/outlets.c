#include <catchcourt/audio/outlets.h>

#include <catchcourt/util/numbers.h>

#include <stdio.h>
#include <string.h>

enum { ELD_NAME_LENGTH = 4, ELD_FORMATS = 5, ELD_SPEAKERS = 7, ELD_MODEL = 16, ELD_NAME = 20 };

enum merit { UNHEARD, SILENT_PORT, OPTICAL, OTHER_MONITOR, ORDINARY, SAME_MODEL, HAS_THE_PICTURE };

void outlet_read_eld(struct outlet *outlet, const uint8_t *eld, size_t size)
{
    outlet->kind = OUTLET_HDMI;
    if (size < ELD_NAME)
        return;
    outlet->has_speakers = eld[ELD_FORMATS] >> 4 || eld[ELD_SPEAKERS];
    for (int i = 0; i < ELD_NAME - ELD_MODEL; i++)
        outlet->monitor.model |= (uint32_t)eld[ELD_MODEL + i] << 8 * i;
    int length = MIN(eld[ELD_NAME_LENGTH] & 0x1f, (int)size - ELD_NAME);
    if (length > 0 && outlet->has_speakers)
        snprintf(outlet->output.label, sizeof outlet->output.label, "HDMI to %.*s", length,
                 eld + ELD_NAME);
}

static enum merit merit_of(const struct outlet *outlet, struct monitor_mark picture)
{
    if (outlet->kind != OUTLET_HDMI)
        return outlet->kind == OUTLET_ORDINARY  ? ORDINARY
               : outlet->kind == OUTLET_DIGITAL ? OPTICAL
                                                : UNHEARD;
    if (!outlet->has_speakers)
        return SILENT_PORT;
    if (outlet->monitor.model != picture.model)
        return OTHER_MONITOR;
    return outlet->monitor.port == picture.port ? HAS_THE_PICTURE : SAME_MODEL;
}

void outlets_sort(struct outlets *outlets, struct monitor_mark picture)
{
    for (int i = 1; i < outlets->count; i++) {
        struct outlet moving = outlets->all[i];
        int place = i;
        for (;
             place > 0 && merit_of(&moving, picture) > merit_of(&outlets->all[place - 1], picture);
             place--)
            outlets->all[place] = outlets->all[place - 1];
        outlets->all[place] = moving;
    }
}

const char *outlet_reason(const struct outlet *outlet, struct monitor_mark picture)
{
    enum merit merit = merit_of(outlet, picture);
    return merit >= SAME_MODEL ? "its monitor has the picture, and speakers"
           : merit == ORDINARY
               ? "it is the first that plays, and no monitor with speakers has the picture"
           : merit == OTHER_MONITOR ? "it leads to the only speakers that are known of"
                                    : "there is no better one";
}
