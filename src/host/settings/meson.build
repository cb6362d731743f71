sources = files(
  'config_dir.c', 'keyboard_layout.c', 'setting_types.c', 'setting_types_devices.c',
  'setting_types_times.c', 'settings.c', 'settings_agree.c', 'settings_file.c',
)
libraries = [dependency('libevdev'), dependency('xkbcommon')] # for keys' names and letters
