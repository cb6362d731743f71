peers = [sdl]
foreach name : ['cairo', 'pixman-1']
  peers += dependency(name, required: get_option('tests'), disabler: true, include_type: 'system')
endforeach

if sdl.found()
  bench = executable('bench',
    'effects.c', 'frames.c', 'latency.c', 'logo.c', 'main.c', 'skill.c', 'sound.c', 'sprites.c',
    'stage.c', 'subject.c', 'subject_cairo.c', 'subject_catchcourt.c', 'subject_copy.c',
    'subject_pixman.c', 'subject_sdl2.c', 'ticks.c',
    dependencies: [inside, layer['render'], rig, simulated_display, trials, peers],
  )
  test('peers_draw_the_same', bench, args: '--check', suite: 'unit', timeout: 300)
endif
