httpd = dependency('libmicrohttpd', required: get_option('net'), include_type: 'system')
sources = httpd.found() ? files('resource.c', 'server.c') : []
libraries = [httpd]
