/* What the cabinet asks of the world. */
#pragma once

#include <catchcourt/model/assignment.h>
#include <catchcourt/model/device_event.h>
#include <catchcourt/model/standings.h>
#include <catchcourt/model/wall_clock.h>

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
    SOUND_FANFARE,
    SOUND_TOP_TEN,
    SOUND_PASS,
    SOUND_TENTH,
    SOUND_STREAK,
    SOUND_BEAT,
    SOUND_SETBACK,
    SOUND_COUNTDOWN,
    SOUND_TIME_UP,
    SOUND_COUNT,
};

struct round_result {
    enum game_mode mode;
    enum game_end end;
    int score, catches, reversals;
    int second_score; /* in a duel */
    uint32_t ticks;   /* of play */
    enum device_kind device;
};

struct sound_cue {
    enum sound sound;
    int pitch; /* steps up the scale */
};

struct finished_round {
    struct round_result result;
    const uint8_t *replay; /* borrowed until the next call into the cabinet */
    size_t replay_size;    /* 0 if there is none */
};

struct setting_change {
    const char *section, *key; /* in static storage */
    char value[96];
};

/* Each kind names the members of the union that it uses, if any. */
enum request_kind {
    REQUEST_SOUND,      /* cue */
    REQUEST_NEXT_SLIDE, /* answer with cabinet_set_artwork */
    REQUEST_BEGIN_ROUND,
    REQUEST_SAVE_ROUND, /* round; answer with cabinet_round_stored, whether or not the disk took it
                         */
    REQUEST_NAME_ROUND, /* name, for the round that was saved last */
    REQUEST_COINS,      /* coins: how many came in, or minus how many a round took */
    /* Answer each of these with cabinet_edit_done. */
    REQUEST_REMOVE_ROW,      /* row: a standing's id */
    REQUEST_RENAME_ROW,      /* row and name */
    REQUEST_UNDO,            /* row: the last edit's number */
    REQUEST_TABLE_RESET,     /* the current tables are empty from now */
    REQUEST_SET_CONTEST_END, /* clock; with no contest on, one starts now */
    REQUEST_END_CONTEST,
    REQUEST_STOP_WAITING, /* for the contest's silent_cabinet */
    REQUEST_TRUST_CLOCK,  /* the operator says that a doubted clock is right */
    REQUEST_PAIR,         /* also answer with cabinet_set_phones */
    REQUEST_FORGET_PHONES,

    REQUEST_SETTING, /* setting; answer with cabinet_set_options */
    REQUEST_ASSIGN,  /* assignment, borrowed until the next call into the cabinet */
    REQUEST_NEXT_LANGUAGE,
    REQUEST_NEXT_THEME,
    REQUEST_FORGET_SETTINGS,
    REQUEST_LEAVE,

    /* These three only where the machine has a helper. */
    REQUEST_SET_CLOCK, /* clock: its local date and minute */
    REQUEST_CONFIRM_CLOCK,
    REQUEST_SHUT_DOWN,
};

struct request {
    enum request_kind kind;
    union {
        struct sound_cue cue;
        struct finished_round round;
        struct {
            uint64_t row;
            char name[NAME_BYTES];
        };
        int coins;
        struct wall_clock clock;
        struct setting_change setting;
        const struct assignment *assignment;
    };
};
