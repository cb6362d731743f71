bindir = get_option('prefix') / get_option('bindir')
units = ['catchcourt']
foreach program : net_programs
  units += program.name()
endforeach
foreach unit : units
  configure_file(
    input: unit + '.service',
    output: unit + '.service',
    command: ['sed', 's|/usr/bin/|@0@/|'.format(bindir), '@INPUT@'],
    capture: true,
    install_dir: get_option('unit_directory'),
  )
endforeach

install_data('catchcourt-awake.service', install_dir: get_option('unit_directory'))

# catchcourt-net has its own copies, because a server has it without the game.
foreach package : ['catchcourt'] + (net_programs.length() > 0 ? ['catchcourt-net'] : [])
  install_data('catchcourt.sysusers', rename: package + '.conf', install_dir: 'lib/sysusers.d')
  install_data('catchcourt.tmpfiles', rename: package + '.conf', install_dir: 'lib/tmpfiles.d')
endforeach
