configure_file(
  input: 'catchcourt.service',
  output: 'catchcourt.service',
  command: ['sed', 's|/usr/bin/|@0@/|'.format(get_option('prefix') / get_option('bindir')), '@INPUT@'],
  capture: true,
  install_dir: get_option('unit_directory'),
)
install_data('catchcourt.sysusers', rename: 'catchcourt.conf', install_dir: 'lib/sysusers.d')
install_data('catchcourt.tmpfiles', rename: 'catchcourt.conf', install_dir: 'lib/tmpfiles.d')
