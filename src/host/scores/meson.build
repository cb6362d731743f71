sources = files(
  'archive.c', 'archive_day.c', 'contests.c', 'day_best.c', 'holdings.c', 'key_index.c', 'ledger.c',
  'ledger_entries.c', 'merge_replays.c', 'merge_source.c', 'replay_files.c', 'schedule.c',
  'score_edit.c', 'score_files.c', 'score_identity.c', 'score_merge.c', 'score_rank.c',
  'score_read.c', 'score_table.c', 'score_write.c', 'share_book.c', 'share_survey.c',
  'share_take.c', 'standings_build.c',
)
