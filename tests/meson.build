subdir('unit')

test('scripted_round', executable('scripted_round', 'cross/scripted_round.c', dependencies: game),
  suite: 'unit',
)

test('kernels', executable('kernels', 'cross/kernels.c', dependencies: render), suite: 'unit')

executable('screens', 'sheet/screens.c', dependencies: [rig, render])
save_rounds = executable('save-rounds', 'support/save_rounds.c', dependencies: store)

subdir('bench')
subdir('vm')

# Debian's Python comes first: it is the one that sees Debian's packages.
python = find_program('/usr/bin/python3', 'python3', required: get_option('tests'), disabler: true)
cli_tests = ['edits', 'installed', 'manuals', 'replays', 'saving', 'scores', 'settings', 'usage']
foreach name : cli_tests + (sdl.found() ? ['window'] : [])
  test('cli_' + name, python,
    args: ['-m', 'pytest', '-c', files('pytest.ini'), files('cli/test_@0@.py'.format(name))],
    env: {'CATCHCOURT_BUILD': meson.project_build_root(), 'PYTHONDONTWRITEBYTECODE': '1'},
    depends: [catchcourt, save_rounds] + (sdl.found() ? [window] : []),
    suite: 'cli',
    timeout: 600,
  )
endforeach
