subdir('unit')

test('scripted_round', executable('scripted_round', 'cross/scripted_round.c', dependencies: game),
  suite: 'unit',
)
