sources = files(
  'answers.c', 'broker.c', 'contest_clock.c', 'inbox.c', 'main.c', 'message.c', 'outbox.c',
  'peer_list.c', 'pull.c', 'replays.c', 'reporter.c', 'reports.c', 'storage.c',
)
mosquitto = dependency('libmosquitto', required: get_option('net'), include_type: 'system')
openssl = dependency('openssl', required: get_option('net'), include_type: 'system')
if mosquitto.found() and openssl.found()
  net_programs += executable('catchcourt-link', sources,
    dependencies: [below, mosquitto, openssl],
    install: true,
  )
endif
