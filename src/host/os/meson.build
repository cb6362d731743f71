sources = files(
  'clock.c', 'directories.c', 'error.c', 'file_names.c', 'file_watch.c', 'files.c', 'helper_socket.c',
  'log.c',
  'memory.c', 'parse.c', 'signals.c', 'worker.c',
)
libraries = [dependency('threads')]
