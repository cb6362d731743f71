sources = files(
  'balls.c', 'demo_player.c', 'game.c', 'mode_classic.c', 'mode_duel.c', 'mode_rails.c', 'mode_rush.c',
  'contact.c', 'modes.c', 'opponent.c',
  'rails.c', 'replay.c', 'vector.c',
)
