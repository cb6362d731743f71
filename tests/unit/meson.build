cmocka = dependency('cmocka', required: get_option('tests'), disabler: true)
gmp = dependency('gmp', required: get_option('tests'), disabler: true)

rig = declare_dependency(
  link_with: static_library('rig', 'support/rig.c', 'support/tour.c',
    dependencies: [inside, layer['cabinet']],
  ),
  dependencies: layer['cabinet'],
)
oracle = declare_dependency(sources: 'support/oracle.c', dependencies: gmp)
scratch = declare_dependency(sources: 'support/scratch.c')
booth = declare_dependency(sources: 'support/booth.c', dependencies: layer['app'])
desk = declare_dependency(
  sources: ['support/bad_disk.c', 'support/desk.c'],
  dependencies: [layer['scores'], scratch],
)
one_desk = declare_dependency(sources: 'support/one_desk.c', dependencies: desk)
plug = declare_dependency(sources: 'support/plug.c', dependencies: [layer['input'], evemu_file])
trials = declare_dependency(sources: 'support/trials.c', dependencies: layer['rules'])
simulated_display = declare_dependency(
  sources: 'support/simulated_display.c',
  dependencies: layer['app'],
)

# Each links only the layers that it tests. The slow ones come first, to start first.
unit_tests = {
  'collision_oracle': [layer['collision'], oracle],
  'model': [desk, declare_dependency(sources: 'support/history.c')],
  'rails': [layer['rules']],
  'render': [rig, layer['render']],
  'soak': [layer['cabinet'], layer['render'], layer['app'], scratch],
  'allocation': [rig, layer['render'], layer['os']],
  'app': [booth, scratch],
  'assign': [rig],
  'branding': [booth, scratch],
  'cabinet': [rig],
  'collision': [layer['collision']],
  'contest_screens': [rig],
  'app_contest': [booth, scratch, layer['controls']],
  'claiming': [rig],
  'pin': [rig],
  'controls': [rig],
  'dates': [layer['tables']],
  'devices': [plug],
  'triggers': [plug],
  'coins': [plug],
  'duel': [rig],
  'fbdev': [layer['fbdev']],
  'game': [layer['rules']],
  'disk_worker': [layer['app'], scratch],
  'kms_choice': [layer['kms']],
  'languages': [rig, layer['settings'], scratch],
  'layout': [rig, layer['render'], layer['settings']],
  'locale': [layer['tables'], scratch],
  'machine': [booth, rig, scratch],
  'one_more_go': [rig],
  'audio_outputs': [layer['audio']],
  'pacer': [simulated_display],
  'palette': [rig],
  'record': [one_desk, layer['app']],
  'record_contests': [one_desk],
  'replay': [layer['rules']],
  'rules_versions': [layer['rules']],
  'scoreboard': [rig],
  'service': [rig],
  'stretcher': [rig, layer['render']],
  'synth': [layer['audio']],
  'counters': [layer['counters'], scratch],
  'timed_modes': [trials],
  'unattended': [rig],
}

foreach name, needs : unit_tests
  test(name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: [cmocka, inside, needs]),
    env: import('fs').is_dir('/dev/shm') ? {'TMPDIR': '/dev/shm'} : {}, # some save 100,000 files
    suite: name in ['soak', 'layout', 'timed_modes'] ? ['unit', 'slow'] : 'unit',
    timeout: 900,
  )
endforeach
