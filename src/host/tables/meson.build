sources = files('csv_line.c', 'dates.c', 'sheet_cells.c', 'sheet_read.c', 'sheet_write.c')
libraries = [cc.find_library('csv', has_headers: 'csv.h')]
