cmocka = dependency('cmocka', required: get_option('tests'), disabler: true)
gmp = dependency('gmp', required: get_option('tests'), disabler: true)

rig = declare_dependency(
  link_with: static_library('rig', 'support/rig.c', 'support/tour.c', dependencies: cabinet),
  dependencies: cabinet,
)
oracle = declare_dependency(sources: 'support/oracle.c', dependencies: gmp)
scratch = declare_dependency(sources: 'support/scratch.c')
simulated_display = declare_dependency(sources: 'support/simulated_display.c', dependencies: app)

# Each links only the layers that it tests. The slow ones come first, to start first.
unit_tests = {
  'collision_oracle': [collision, oracle],
  'rails': [game, math],
  'render': [rig, render],
  'soak': [render, store, scratch],
  'allocation': [rig, render],
  'cabinet': [rig],
  'collision': [collision],
  'controls': [rig],
  'dates': [store],
  'game': [game],
  'keeper': [app, scratch],
  'layout': [rig, render],
  'ledger': [store, scratch],
  'pacer': [simulated_display],
  'replay': [game],
  'service': [rig],
  'synth': [sound],
  'unattended': [rig],
}

foreach name, needs : unit_tests
  test(name, executable('test_' + name, 'test_' + name + '.c', dependencies: [cmocka, needs]),
    suite: 'unit',
    timeout: 900,
  )
endforeach
