sources = files('csv_line.c', 'dates.c')
libraries = [cc.find_library('csv', has_headers: 'csv.h')]
