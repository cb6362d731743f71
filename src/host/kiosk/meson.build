sources = files('display.c', 'frame_loop.c', 'kiosk.c')
