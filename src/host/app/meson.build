sources = files('app.c', 'game_picture.c', 'keeper.c', 'pacer.c')
