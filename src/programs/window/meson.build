sources = files('events.c', 'main.c')
sdl = dependency('sdl2', required: get_option('window'), include_type: 'system')
if sdl.found()
  window = executable('catchcourt-window', sources, dependencies: [below, sdl], install: true)
endif
