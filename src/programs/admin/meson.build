sources = files(
  'access.c', 'answers.c', 'backup.c', 'cabinets.c', 'certificate.c', 'contest.c', 'downloads.c',
  'edit.c', 'look.c', 'main.c', 'routes.c', 'scores.c', 'settings.c', 'uploads.c',
)
page = files(
  'page/admin.css', 'page/cabinets.js', 'page/common.js', 'page/contest.js', 'page/index.html',
  'page/look.js', 'page/main.js', 'page/scores.js',
)
stamp = custom_target(input: page, output: 'page_stamp.h', command: ['touch', '@OUTPUT@'])
gnutls = dependency('gnutls', required: get_option('net'), include_type: 'system')
minizip = dependency('minizip', required: get_option('net'), include_type: 'system')
if httpd.found() and gnutls.found() and minizip.found()
  net_programs += executable('catchcourt-admin', sources, stamp,
    c_args: [
      '-DPAGE_SOURCES="@0@"'.format(meson.current_source_dir() / 'page'),
      '-include', stamp.full_path().replace(build_root, ''), # as for the presets
    ],
    dependencies: [below, gnutls, minizip],
    install: true,
  )
endif
