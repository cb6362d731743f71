sources = files('display.c', 'kiosk.c')
