sources = files(
  'axes.c', 'devices.c', 'evdev_reader.c', 'input_survey.c', 'intake.c', 'libinput_reader.c',
  'nodes.c', 'role.c',
)
libraries = [dependency('libevdev'), dependency('libinput')]
