sources = files('console.c')
