sources = files(
  'devices.c', 'input_survey.c', 'intake.c', 'joysticks.c', 'libinput_reader.c', 'nodes.c',
)
libraries = [dependency('libevdev'), dependency('libinput')]
