sources = files('access.c', 'hotplug.c')
libraries = [dependency('libsystemd'), dependency('libudev')]
