cabinet = declare_dependency(
  link_with: static_library('cabinet',
    'cabinet.c', 'cells.c', 'controls.c', 'controls_touch.c', 'draw_court.c', 'draw_how_to.c',
    'draw_icons.c', 'draw_panels.c', 'draw_title.c', 'effects.c', 'fingers.c', 'grid.c', 'input.c',
    'layout.c', 'options.c', 'play.c', 'screen_attract.c', 'screen_calibrate.c',
    'screen_game_over.c', 'screen_initials.c', 'screen_input_test.c', 'screen_modes.c',
    'screen_pin.c', 'screen_round.c', 'screen_service.c', 'screen_table.c', 'service.c',
    'standings.c', 'sticks.c',
    dependencies: [game, scene],
  ),
  dependencies: [game, scene],
)
