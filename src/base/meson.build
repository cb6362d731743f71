base = declare_dependency(
  link_with: static_library('base', 'clock.c', 'log.c', 'memory.c', 'problem.c', 'text.c',
    include_directories: headers,
  ),
  include_directories: headers,
)
