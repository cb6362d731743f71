# The platform speaks the cabinet's plain data (events, sounds) and lends the renderer surfaces.
sound_needs = [base, cabinet, dependency('alsa')]
sound = declare_dependency(
  link_with: static_library('sound', 'speaker.c', 'synth.c', dependencies: sound_needs),
  dependencies: sound_needs,
)

platform_needs = [
  base, cabinet, render,
  dependency('libdrm', version: '>= 2.4.114', include_type: 'system'),
  dependency('libevdev'),
  dependency('libinput'),
  dependency('libsystemd'),
  dependency('libudev'),
]
platform = declare_dependency(
  link_with: static_library('platform',
    'access.c', 'console.c', 'devices.c', 'devices_libinput.c', 'hotplug.c', 'joysticks.c',
    'kms_atomic.c', 'kms_legacy.c', 'kms_output.c', 'kms_property.c', 'kms_route.c', 'survey.c',
    dependencies: platform_needs,
  ),
  dependencies: platform_needs,
)
