collision_library = static_library('catchcourt-collision', 'collision.c',
  include_directories: headers,
  install: true,
)
collision = declare_dependency(link_with: collision_library, include_directories: headers)

install_headers('../../include/catchcourt/collision.h', subdir: 'catchcourt')
import('pkgconfig').generate(collision_library,
  description: 'Exact integer collision tests for circles, lines and rectangles',
)
