/* Proves rounds by their replays. One replay proves one round, however it is copied or renamed. */
#pragma once

#include <catchcourt/scores/replay_files.h>

/* Zero it to start. */
struct audit {
    void *proved; /* a tree, by the replays' fingerprints */
};

/* The result has no replay to free. `rank` names this round if a later one is a copy of it. */
struct replay_proof audit_prove(struct audit *audit, const char *directory,
                                const struct score *score, int rank);
void audit_finish(struct audit *audit);
