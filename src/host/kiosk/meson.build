sources = files(
  'display.c', 'display_card.c', 'display_framebuffer.c',
  'frame_loop.c', 'kiosk.c', 'side_display.c',
)
