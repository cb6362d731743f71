sources = files(
  'config_dir.c', 'setting_types.c', 'setting_types_devices.c', 'settings.c', 'settings_file.c',
)
libraries = [dependency('libevdev')] # for the names of keys
