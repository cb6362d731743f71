sources = files(
  'arguments.c', 'cmd_cabinets.c', 'cmd_config.c', 'cmd_demo.c', 'cmd_doctor.c', 'cmd_preview.c',
  'cmd_replay.c', 'cmd_reset_console.c', 'cmd_run.c', 'cmd_scores.c', 'cmd_scores_edit.c',
  'cmd_scores_merge.c', 'cmd_screens.c', 'cmd_stats.c', 'cmd_verify.c', 'cmd_winners.c',
  'main.c', 'round_report.c', 'score_listing.c', 'score_print.c', 'style.c', 'doctor/checkup.c',
  'doctor/doctor_devices.c', 'doctor/doctor_display.c', 'doctor/doctor_service.c',
  'doctor/doctor_framebuffer.c', 'doctor/doctor_storage.c', 'doctor/doctor_theme.c',
)
catchcourt = executable('catchcourt', sources,
  dependencies: below,
  install: true,
)
