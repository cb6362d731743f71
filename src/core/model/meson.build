sources = files(
  'assignment.c', 'device_event.c', 'entry_url.c', 'layout.c', 'opening_hours.c', 'options.c',
  'phrases.c', 'standings.c', 'ticket.c', 'wall_clock.c',
)
