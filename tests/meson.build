subdir('unit')

test('scripted_round', executable('scripted_round', 'cross/scripted_round.c', dependencies: game),
  suite: 'unit',
)

executable('screens', 'sheet/screens.c', 'unit/support/rig.c', 'unit/support/tour.c',
  dependencies: [cabinet, render],
)
