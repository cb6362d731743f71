sources = files('devices.c', 'devices_libinput.c', 'input_survey.c', 'joysticks.c')
libraries = [dependency('libevdev'), dependency('libinput')]
