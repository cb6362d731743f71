sources = files(
  'app.c', 'app_requests.c', 'branding.c', 'game_picture.c', 'helper.c', 'keeper.c',
  'keeper_thread.c', 'pacer.c', 'preview.c', 'side_show.c',
)
