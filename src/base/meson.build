base = declare_dependency(
  link_with: static_library('base',
    'clock.c', 'log.c', 'memory.c', 'problem.c', 'text.c', 'worker.c',
    include_directories: headers,
    dependencies: dependency('threads'),
  ),
  include_directories: headers,
)
