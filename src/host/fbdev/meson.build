sources = files('fbdev.c', 'fbdev_layout.c')
flags = ['-O3'] # packing a row is then done with vectors
