sources = files(
  'cabinet.c', 'cells.c', 'grid.c', 'play.c', 'screens/attract.c', 'screens/game_over.c',
  'screens/initials.c', 'screens/modes.c', 'screens/round.c', 'screens/table.c',
  'service/calibrate.c', 'service/input_test.c', 'service/main_menu.c', 'service/pin.c',
  'service/service.c',
)
