/* The ledger's rounds, as rows. */
#pragma once

#include <catchcourt/scores/ledger.h>

bool ledger_has_work(const struct ledger *ledger);

/* Makes a table with a row for each entry, in their order. */
void ledger_rows(const struct ledger *ledger, struct score_table *rows);

/* Drops the entries that are finished. Those that `shown` lacks lose their replays. */
void ledger_tidy(struct ledger *ledger, const struct score_table *shown);

void ledger_drop_replay(struct ledger_entry *entry);
