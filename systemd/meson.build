bindir = get_option('prefix') / get_option('bindir')
datadir = get_option('prefix') / get_option('datadir')
units = ['catchcourt', 'catchcourt-clock', 'catchcourt-clock@']
foreach program : net_programs
  units += program.name()
endforeach
foreach unit : units
  configure_file(
    input: unit + '.service',
    output: unit + '.service',
    command: ['sed', 's|/usr/bin/|@0@/|; s|/usr/share/|@1@/|'.format(bindir, datadir), '@INPUT@'],
    capture: true,
    install_dir: get_option('unit_directory'),
  )
endforeach

install_data(
  'catchcourt-awake.service',
  'catchcourt-clock.socket',
  install_dir: get_option('unit_directory'),
)
install_data('clock', install_dir: datadir / 'catchcourt', install_mode: 'rwxr-xr-x')

# catchcourt-net has its own copies, because a server has it without the game.
foreach package : ['catchcourt'] + (net_programs.length() > 0 ? ['catchcourt-net'] : [])
  install_data('catchcourt.sysusers', rename: package + '.conf', install_dir: 'lib/sysusers.d')
  install_data('catchcourt.tmpfiles', rename: package + '.conf', install_dir: 'lib/tmpfiles.d')
endforeach
