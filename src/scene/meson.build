scene = declare_dependency(
  link_with: static_library('scene', 'scene.c', include_directories: headers, dependencies: math),
  include_directories: headers,
  dependencies: math,
)
