sources = files('broker.c', 'inbox.c', 'main.c', 'message.c', 'outbox.c', 'reporter.c')
mosquitto = dependency('libmosquitto', required: get_option('net'), include_type: 'system')
if mosquitto.found()
  net_programs += executable('catchcourt-link', sources,
    dependencies: [below, mosquitto, dependency('libsystemd')],
    install: true,
  )
endif
