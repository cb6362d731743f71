sources = files(
  'app.c', 'app_requests.c', 'branding.c', 'disk_edits.c', 'disk_worker.c', 'disk_worker_thread.c',
  'game_picture.c', 'helper.c', 'pacer.c', 'preview.c', 'second_monitor.c', 'standings_build.c',
)
