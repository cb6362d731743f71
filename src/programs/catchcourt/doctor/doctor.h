/* The parts of `catchcourt doctor`. None of them grabs a device, sets a mode or writes a file. */
#pragma once

#include "checkup.h"

/* doctor_service.c */
void doctor_find_user(struct checkup *checkup);
const char *doctor_unit_value(const struct checkup *checkup,
                              const char *key); /* until the next call */
void doctor_service(struct checkup *checkup);

/* False, and silent, unless the kiosk would turn to the firmware's framebuffer. */
bool doctor_framebuffer(struct checkup *checkup, bool card_is_held);

void doctor_display(struct checkup *checkup);
void doctor_input(struct checkup *checkup);
void doctor_sound(struct checkup *checkup);
void doctor_theme(struct checkup *checkup);
void doctor_storage(struct checkup *checkup);
