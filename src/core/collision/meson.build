sources = files('collision.c')

# What other programs may link: this layer alone, which calls no other.
import('pkgconfig').generate(
  static_library('catchcourt-collision', sources, include_directories: headers, install: true),
  description: 'Exact integer collision tests for circles, lines and rectangles',
)
install_headers(meson.project_source_root() / 'include/catchcourt/collision.h', subdir: 'catchcourt')
