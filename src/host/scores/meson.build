sources = files(
  'ledger.c', 'score_edit.c', 'score_files.c', 'score_rank.c', 'score_read.c', 'score_table.c',
  'score_write.c', 'standings_build.c',
)
