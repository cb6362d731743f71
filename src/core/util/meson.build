sources = files('text.c')
libraries = [math]
