sources = files('counts.c', 'till.c')
