cmocka = dependency('cmocka', required: get_option('tests'), disabler: true)
gmp = dependency('gmp', required: get_option('tests'), disabler: true)

# name: [what it links, support files]
unit_tests = {
  'collision': [[collision], []],
  'collision_oracle': [[collision, gmp], ['support/oracle.c']],
  'game': [[game], []],
  'rails': [[game, math], []],
  'replay': [[game], []],
}

foreach name, parts : unit_tests
  test(name,
    executable('test_' + name, 'test_' + name + '.c', parts[1], dependencies: [cmocka, parts[0]]),
    suite: 'unit',
    timeout: 600,
  )
endforeach
