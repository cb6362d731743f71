sources = files('kiosk_status.c', 'peers.c')
libraries = [dependency('libcjson', include_type: 'system'), dependency('libsystemd')]
