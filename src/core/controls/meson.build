sources = files(
  'controls.c', 'controls_state.c', 'controls_steer.c', 'controls_touch.c', 'fingers.c', 'seats.c',
  'sticks.c',
)
