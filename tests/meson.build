# Tests may include a layer's private headers, as "core/render/kernels.h".
inside = declare_dependency(
  include_directories: include_directories('../src'),
  compile_args: '-DTESTS_DIRECTORY="@0@"'.format(meson.current_source_dir()),
)

evemu_file = declare_dependency(sources: 'support/evemu_file.c', dependencies: dependency('libevdev'))

subdir('unit')

foreach name, needs : {'scripted_round': layer['rules'], 'kernels': layer['render']}
  test(name, executable(name, 'cross' / name + '.c', dependencies: [inside, needs]), suite: 'unit')
endforeach

foreach name : ['screens', 'film']
  executable(name, 'sheet' / name + '.c', dependencies: [inside, rig, layer['pictures']])
endforeach
save_rounds = executable('save-rounds', 'support/save_rounds.c',
  dependencies: [inside, layer['scores']],
)

play_rounds = executable('play-rounds', 'support/play_rounds.c',
  dependencies: [inside, layer['scores']],
)

subdir('bench')
subdir('vm')

# Debian's Python comes first: it is the one that sees Debian's packages.
python = find_program('/usr/bin/python3', 'python3', required: get_option('tests'), disabler: true)
cli_tests = [
  'contest', 'damage', 'edits', 'installed', 'losses', 'machine', 'manuals', 'merge', 'modes',
  'pictures', 'released', 'replays', 'saving', 'scale', 'scores', 'settings', 'spreadsheet', 'themes',
  'usage', 'winners',
]
cli_tests += ['contest_settings', 'restore', 'stats']
cli_tests += net_programs.length() == 3 ? ['admin', 'admin_access', 'board', 'link', 'link_encryption', 'link_faults'] : []
foreach name : cli_tests + (sdl.found() ? ['window'] : [])
  test('cli_' + name, python,
    args: ['-m', 'pytest', '-c', files('pytest.ini'), files('cli/test_@0@.py'.format(name))],
    env: {'CATCHCOURT_BUILD': meson.project_build_root(), 'PYTHONDONTWRITEBYTECODE': '1'},
    depends: [catchcourt, machine, restore, save_rounds, play_rounds] + net_programs + (sdl.found() ? [window] : []),
    suite: name in ['losses', 'saving', 'themes'] ? ['cli', 'slow'] : 'cli',
    timeout: 600,
  )
endforeach

table = []
foreach folder, may_use : layers
  table += folder + '=' + ','.join(may_use)
endforeach
test('layers', python,
  args: [files('layers/check.py'), meson.project_source_root(), meson.project_build_root(), table],
  depends: [catchcourt, machine, restore] + net_programs + (sdl.found() ? [window] : []),
  suite: 'slow',
  timeout: 300,
)
test('layers_can_fail', python,
  args: ['-m', 'pytest', '-c', files('pytest.ini'), files('layers/test_check.py')],
  env: {'PYTHONDONTWRITEBYTECODE': '1'},
  timeout: 300,
)
