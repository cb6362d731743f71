sources = files(
  'cabinet.c', 'cells.c', 'contest_cells.c', 'grid.c', 'play.c', 'screen.c', 'screens/attract.c',
  'screens/attract_pages.c', 'screens/blank.c', 'screens/game_over.c', 'screens/initials.c',
  'screens/mode_choice.c', 'screens/round.c', 'screens/table.c', 'service/assign.c',
  'service/calibrate.c', 'service/contest_page.c', 'service/counts_page.c', 'service/hardware.c',
  'service/input_test.c', 'service/main_menu.c', 'service/outcome.c', 'service/pin.c',
  'service/remove.c', 'service/service.c', 'service/tickets.c',
)
