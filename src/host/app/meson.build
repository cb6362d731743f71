sources = files('app.c', 'keeper.c', 'pacer.c')
