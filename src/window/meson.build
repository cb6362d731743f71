sdl = dependency('sdl2', required: get_option('window'), include_type: 'system')
if sdl.found()
  window = executable('catchcourt-window', 'events.c', 'main.c',
    dependencies: [app, sdl],
    install: true,
  )
endif
