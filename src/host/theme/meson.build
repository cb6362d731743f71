sources = files('artwork_files.c', 'artwork_loader.c', 'theme_check.c')
