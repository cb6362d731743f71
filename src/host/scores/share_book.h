#pragma once

#include <catchcourt/scores/share.h>

/* Makes it if there is none. It is good until the next call. */
struct share_entry *share_entry_for(struct share_book *book, uint64_t key);

uint64_t share_state_of(const struct score_row *record);
void share_note_record(struct share_book *book, const struct score_table *records,
                       const struct score_row *record);
