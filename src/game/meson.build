game = declare_dependency(
  link_with: static_library('game',
    'demo_player.c', 'game.c', 'game_hash.c', 'game_names.c', 'rails.c', 'replay.c', 'vector.c',
    dependencies: collision,
  ),
  dependencies: collision,
)
