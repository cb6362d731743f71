/* For tests that need only one cabinet. */
#pragma once

#include "desk.h"

extern struct desk desk;

/* At NOON, in a new scratch directory. */
void start_desk(void);

void plan_contest(const char *name, time_t starts, time_t ends);
void play_as(const char *name, int points);
void run_sql(const char *statements);

/* Such as "ADA 30, BOB 20". It closes the record. */
const char *rows_of(struct record *record, struct score_table table, int limit);
const char *current_rows(void);
