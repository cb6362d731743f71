sources = files(
  'axes.c', 'axis_rest.c', 'devices.c', 'evdev_reader.c', 'input_survey.c', 'intake.c',
  'libinput_reader.c', 'node_names.c', 'nodes.c', 'panels.c', 'role.c', 'typing.c',
)
libraries = [dependency('libevdev'), dependency('libinput')]
