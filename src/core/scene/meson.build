sources = files('scene.c')
libraries = [math]
