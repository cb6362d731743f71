sources = files(
  'blocked_names.c', 'config_dir.c', 'cut_texts.c',
  'date_words.c', 'ini.c', 'keyboard_layout.c', 'overrides.c', 'presets.c', 'setting_types.c',
  'setting_types_contest.c', 'setting_types_devices.c', 'setting_types_hours.c',
  'setting_types_look.c',
  'setting_types_network.c', 'setting_types_times.c', 'settings.c', 'settings_agree.c',
  'settings_file.c', 'settings_text.c', 'typed_date.c', 'typed_paths.c',
)
libraries = [dependency('libevdev'), dependency('xkbcommon')] # for keys' names and letters
flags = ['-DCONFIG_SOURCES="@0@"'.format(meson.project_source_root() / 'config')]

# The assembler takes the presets in, unseen by the compiler. This header, which changes with them,
# has the layer compiled again.
stamp = custom_target(input: presets, output: 'presets_stamp.h', command: ['touch', '@OUTPUT@'])
sources += stamp
flags += ['-include', stamp.full_path().replace(build_root, '')]
