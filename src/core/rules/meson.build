sources = files(
  'demo_player.c', 'game.c', 'game_hash.c', 'game_names.c', 'rails.c', 'replay.c', 'vector.c',
)
