sources = files('access.c', 'graphics_cards.c', 'hotplug.c')
libraries = [dependency('libsystemd'), dependency('libudev')]
