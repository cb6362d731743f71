sources = files(
  'cabinet.c', 'cells.c', 'grid.c', 'play.c', 'screens/attract.c', 'screens/game_over.c',
  'screens/initials.c', 'screens/mode_choice.c', 'screens/round.c', 'screens/table.c',
  'service/calibrate.c', 'service/counts_page.c', 'service/input_test.c', 'service/main_menu.c',
  'service/pin.c', 'service/remove.c', 'service/service.c',
)
