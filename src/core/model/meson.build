sources = files(
  'assignment.c', 'device_event.c', 'layout.c', 'options.c', 'standings.c', 'ticket.c',
)
