catchcourt = executable('catchcourt',
  'arguments.c', 'cmd_config.c', 'cmd_demo.c', 'cmd_replay.c', 'cmd_reset_console.c', 'cmd_run.c',
  'cmd_scores.c', 'cmd_verify.c', 'main.c', 'round_report.c', 'score_listing.c', 'style.c',
  dependencies: [kiosk, dependency('libcjson', include_type: 'system')],
  install: true,
)
