/* What the cabinet asks of the world. */
#pragma once

#include <catchcourt/model/device_event.h>
#include <catchcourt/model/standings.h>

enum sound {
    SOUND_STEP,
    SOUND_SELECT,
    SOUND_REFUSE,
    SOUND_GO,
    SOUND_CATCH,
    SOUND_REVERSE,
    SOUND_NEAR_MISS,
    SOUND_RAIL,
    SOUND_HIT,
    SOUND_RECORD,
    SOUND_COUNT,
};

struct round_result {
    enum game_mode mode;
    enum game_end end;
    int score, catches, reversals;
    uint32_t ticks; /* of play */
    enum device_kind device;
};

enum request_kind {
    REQUEST_SOUND,
    REQUEST_SAVE_ROUND, /* answer with cabinet_round_stored, whether or not the disk took it */
    REQUEST_NAME_ROUND, /* the one that was saved last */
    REQUEST_COINS,      /* coins: how many came in, or minus how many a round took */
    REQUEST_REMOVE_ROW, /* row */
    REQUEST_NEW_CONTEST,
    REQUEST_SETTING, /* section, key, value; answer with cabinet_set_options */
    REQUEST_FORGET_SETTINGS,
    REQUEST_LEAVE,
};

struct request {
    enum request_kind kind;
    enum sound sound;
    int pitch; /* steps up the scale */
    struct round_result round;
    const uint8_t *replay; /* borrowed until the next call into the cabinet */
    size_t replay_size;    /* 0 if there is none */
    char name[NAME_BYTES];
    int coins;
    uint64_t row;
    const char *section, *key;
    char value[96];
};
