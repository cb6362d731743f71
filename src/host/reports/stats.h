/* The venue's rounds, counted up. Only those that scored are in the record, and no duel is. */
#pragma once

#include <catchcourt/scores/contests.h>

/* A round that begins within so many seconds of the last one's end is the same visitor's. */
enum { VISIT_GAP = 90, STATS_DAYS = 92, STATS_CABINETS = 100, LONGEST_VISIT = 5, DAY_HOURS = 24 };

struct stats {
    int rounds, visits;
    double seconds;
    int by_hour[DAY_HOURS], by_mode[MODE_COUNT];
    int by_visit[LONGEST_VISIT]; /* visits, by how many rounds they had; the last is "or more" */

    int day_count; /* the latest that had a round, latest first */
    struct stats_day {
        long day;
        int rounds;
    } days[STATS_DAYS];

    int cabinet_count; /* past the limit, the last stands for the rest too */
    struct stats_cabinet {
        char name[PHRASE_BYTES];
        int rounds;
        struct {
            int rounds;
            time_t began;
            uint64_t name; /* a hash; or 0 while it has none */
        } visit;           /* that is being counted */
    } cabinets[STATS_CABINETS];
};

/* With a contest, only the rounds that began in its time, whatever their mode. */
void stats_count(struct stats *stats, struct record *record, struct period_rule rule,
                 const struct contest *contest);
