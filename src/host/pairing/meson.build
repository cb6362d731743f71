sources = files('address.c', 'pairing.c')
