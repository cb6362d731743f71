sources = files('outlets.c', 'outlets_alsa.c', 'sounds.c', 'speaker.c', 'stream.c', 'synth.c')
libraries = [dependency('alsa')]
