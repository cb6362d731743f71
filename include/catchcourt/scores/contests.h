/* A contest is a span of time. Its rounds are those that began in it. */
#pragma once

#include <catchcourt/peers/peers.h>
#include <catchcourt/scores/rounds.h>

struct contest {
    char id[32];
    int64_t version; /* of its latest edit; below 0 if it is as it was first set */
    bool called_off, start_was_moved;
    struct contest_plan plan;
    char label[CONTEST_LABEL_BYTES]; /* its name; with none, "Contest" and its start */
    char set_by[PHRASE_BYTES];       /* the cabinet whose clock it goes by */
    char stamp[CONTEST_LABEL_BYTES]; /* if it ended before the upgrade, only rounds with this count
                                      */
};

/* contests.c. Each returns NULL if there is none. The pointers are good until the record changes.
 */

const struct contest *contest_at(const struct record *record, int index); /* earliest first */
const struct contest *contest_on(const struct record *record);
const struct contest *contest_latest(const struct record *record); /* that has begun */
const struct contest *contest_next(const struct record *record);
const struct contest *contest_of(const struct record *record, const struct score *score);
const struct contest *contest_with_id(const struct record *record, const char *id);

/* By its name in any case, which means the latest, or by its name and start. */
const struct contest *contest_named(const struct record *record, const char *name);

enum contest_phase contest_phase(const struct record *record, const struct contest *contest);

/* True if this cabinet's settings or menu gave it its dates. */
bool contest_was_set_here(struct record *record, const struct contest *contest);

/* Until a week after its end, and for as long as the settings name it. */
bool contest_is_news(struct record *record, const struct contest *contest);

/* The days that have a daily prize and have begun. There are none if `first` is above `last`. */
struct day_range {
    long first, last;
};
struct day_range contest_days(const struct record *record, const struct contest *contest);

time_t contest_day_end(const struct record *record, const struct contest *contest, long day);

/* The latest end, of a contest or of one of its days with a prize, that has passed; or 0. */
time_t contests_last_end(const struct record *record);

/* When the clock will next change a table or a contest's phase. */
time_t contests_next_turn(const struct record *record);

/* contest_changes.c */

/*
 * Changes that contest, or with none, adds one. With no start it begins now. It fails, with the
 * cause, if the times are back to front or another contest has some of them.
 */
const struct contest *contests_set(struct record *record, const struct contest *same,
                                   struct contest_plan plan);

/* Moves the end of the contest that is on. With none on, starts one now. */
void contests_set_end(struct record *record, time_t ends);

/* One that is on ends now, one that has not begun is called off, and one that is over stays. */
void contest_call_off(struct record *record, const struct contest *contest);

/* results.c */

/* While the descriptor is open, readers of the directory know that a round began at this time. */
int result_mark_round_begun(const struct score_config *config, time_t began);

/* When the round that is being played here began, by this machine's clock, or 0. */
time_t result_round_in_play(const struct score_config *config);

/* What keeps the result up to a time, a day's end or the contest's, from being final. */
struct result_state {
    bool over, in_play;
    int waiting_count;
    char (*waiting_for)[PHRASE_BYTES]; /* linked cabinets' names; the caller frees the array */
};

struct result_state result_state_of(struct record *record, const struct contest *contest,
                                    time_t until);
bool result_is_final(struct record *record, const struct contest *contest, time_t until);

/* One that the contest's result, or a day's, waits for and that has fallen silent; or an empty one.
 */
struct report result_silent_cabinet(struct record *record, const struct contest *contest);

/* No cabinet waits for the latest contest's silent one any more, unless it is heard from again. */
void result_stop_waiting(struct record *record);
