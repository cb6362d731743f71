sources = files('audit.c', 'html.c', 'json.c', 'results.c', 'rows.c', 'stats.c', 'stats_page.c')
libraries = [dependency('libcjson', include_type: 'system')]
