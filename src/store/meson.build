# The store fills in the cabinet's plain data: its options and its standings.
store_needs = [
  base, cabinet,
  cc.find_library('csv', has_headers: 'csv.h'),
  dependency('libevdev'), # for the names of keys
]
store = declare_dependency(
  link_with: static_library('store',
    'config_dir.c', 'counts.c', 'csv_line.c', 'dates.c', 'file_watch.c', 'files.c', 'ledger.c',
    'score_edit.c', 'score_files.c', 'score_rank.c', 'score_read.c', 'score_write.c',
    'setting_types.c', 'setting_types_devices.c', 'settings.c', 'settings_file.c',
    'standings_build.c', 'till.c',
    dependencies: store_needs,
  ),
  dependencies: store_needs,
)
