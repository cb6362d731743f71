/* The files of the data directory. catchcourt-scores(5) says what each holds. */
#pragma once

#include <catchcourt/scores/score_table.h>

#define TABLE_FILE "highscores.csv"
#define PREVIOUS_FILE "highscores.previous.csv"
#define DAMAGED_FILE "highscores.damaged"
#define WAITING_FILE "highscores.waiting.csv"
#define REMOVED_FILE "removed.csv"
#define CONTEST_FILE "contest"
#define CALIBRATE_FILE "calibrate"
#define LAST_ROUND_FILE "last-round"
#define REPLAY_DIRECTORY "replays"

enum table_state {
    TABLE_GOOD,       /* a missing file is a good, empty table */
    TABLE_DAMAGED,    /* all zeros, or the disk cannot read it: the machine's doing */
    TABLE_UNREADABLE, /* perhaps a person's doing, and so never to be overwritten */
};

/* Unless it is good, the table is empty and the problem is set. Finish the table either way. */
enum table_state score_file_load(const char *directory, const char *name, struct score_table *table,
                                 struct problem *problem);

int score_file_save(int directory, const char *name, const struct score_table *table);

/* Saves the main table, keeps the one before it, and deletes the replays of rows that have gone. */
int score_file_publish(int directory, const struct score_table *table);

int contest_file_save(int directory, const struct score_table *table);
int replay_file_save(int directory, int round, struct contents replay);

enum proof { PROOF_GOOD, PROOF_NO_REPLAY, PROOF_FAILED };

/* Plays a row's replay and compares. If good, and `replay` is not NULL, hands over the bytes. */
enum proof replay_file_prove(const char *directory, const struct score *score,
                             struct contents *replay, struct problem *problem);
