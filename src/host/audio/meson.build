sources = files('speaker.c', 'synth.c')
libraries = [dependency('alsa')]
