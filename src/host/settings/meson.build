sources = files(
  'config_dir.c', 'setting_types.c', 'setting_types_devices.c', 'setting_types_times.c',
  'settings.c', 'settings_agree.c', 'settings_file.c',
)
libraries = [dependency('libevdev')] # for the names of keys
