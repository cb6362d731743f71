sources = files('controls.c', 'controls_state.c', 'controls_touch.c', 'fingers.c', 'sticks.c')
