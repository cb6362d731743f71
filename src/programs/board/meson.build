sources = files(
  'contest_html.c', 'html.c', 'look.c', 'main.c', 'round_page.c', 'round_paths.c', 'rounds.c',
  'routes.c', 'tables.c', 'tables_page.c',
)
page = files(
  'page/base.css', 'page/live.js', 'page/replay.js', 'page/round.css', 'page/tables.css',
  'page/television.css',
)
stamp = custom_target(input: page, output: 'page_stamp.h', command: ['touch', '@OUTPUT@'])
if httpd.found()
  net_programs += executable('catchcourt-board', sources, stamp,
    c_args: [
      '-DPAGE_SOURCES="@0@"'.format(meson.current_source_dir() / 'page'),
      '-DDISPLAY_FACE="@0@"'.format(get_option('display_face')),
      '-include', stamp.full_path().replace(build_root, ''), # as for the presets
    ],
    dependencies: below,
    install: true,
  )
endif
