/* What the helper has said. Off the stick, it speaks only of the clock. */
#pragma once

#include <catchcourt/model/qr_code.h>

enum { MACHINE_TEXT_BYTES = 2048, MACHINE_LINE_BYTES = 256 };

/* Scores are not being kept; nothing vouches for the time; the Wi-Fi cannot be joined. */
enum warning { WARNING_SCORES, WARNING_CLOCK, WARNING_WIFI, WARNING_COUNT };

/* Each text is lines for the operator. */
struct machine {
    bool is_stick, can_set_clock;
    char notice[MACHINE_TEXT_BYTES];  /* of this boot: mistakes in the stick's files */
    char status[MACHINE_TEXT_BYTES];  /* its name, addresses and venue */
    char hotspot[MACHINE_LINE_BYTES]; /* the name and the password of the hub's own Wi-Fi */
    struct qr_code hotspot_code;
    char warnings[WARNING_COUNT][MACHINE_LINE_BYTES]; /* the cause of each, while it lasts */
};
