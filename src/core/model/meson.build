sources = files(
  'assignment.c', 'device_event.c', 'layout.c', 'options.c', 'phrases.c', 'standings.c', 'ticket.c',
)
