sources = files('controls.c', 'controls_touch.c', 'fingers.c', 'sticks.c')
