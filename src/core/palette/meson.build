sources = files('palette.c')
libraries = [math]
