sources = files('roster.c')
libraries = [dependency('libcjson', include_type: 'system')]
