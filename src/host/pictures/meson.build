sources = files('picture.c')
libraries = [dependency('libpng', include_type: 'system')]
