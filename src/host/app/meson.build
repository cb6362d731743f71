sources = files('app.c', 'game_picture.c', 'keeper.c', 'keeper_thread.c', 'pacer.c')
