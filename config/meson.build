# Never over an operator's own. A package is built into an empty DESTDIR, so it gets the file.
meson.add_install_script('install-settings', files('catchcourt.conf'),
  get_option('prefix') / get_option('sysconfdir') / 'catchcourt',
)

install_data('catchcourt.bash',
  rename: 'catchcourt',
  install_dir: get_option('datadir') / 'bash-completion/completions',
)

# These are built into the program. The installed copies are for a venue to start its own from.
presets = []
foreach folder, names : {
  'languages': ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl', 'pl', 'uk'],
  'themes': ['default', 'night', 'contrast', 'lagoon'],
}
  foreach name : names
    presets += files(folder / name + '.conf')
  endforeach
  install_subdir(folder, install_dir: get_option('datadir') / 'catchcourt')
endforeach

if not get_option('net').disabled()
  install_data('mosquitto.conf', install_dir: get_option('datadir') / 'catchcourt-net')
endif
