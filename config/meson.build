# Never over an operator's own. A package is built into an empty DESTDIR, so it gets the file.
meson.add_install_script('install-settings', files('catchcourt.conf'),
  get_option('prefix') / get_option('sysconfdir') / 'catchcourt',
)

install_data('catchcourt.bash',
  rename: 'catchcourt',
  install_dir: get_option('datadir') / 'bash-completion/completions',
)
