sources = files('outlets.c', 'outlets_alsa.c', 'speaker.c', 'stream.c', 'synth.c')
libraries = [dependency('alsa')]
