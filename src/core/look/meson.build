sources = files(
  'arrange.c', 'branding.c', 'draw_court.c', 'draw_how_to.c', 'draw_icons.c', 'draw_panels.c',
  'draw_party.c', 'draw_qr_code.c', 'draw_streak.c', 'draw_title.c', 'effects.c', 'mode_looks.c',
)
