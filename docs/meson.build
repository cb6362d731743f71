scdoc = find_program('scdoc', native: true, required: get_option('manuals'))
pages = ['catchcourt.1', 'catchcourt.conf.5', 'catchcourt-scores.5']
foreach program : net_programs
  pages += program.name() + '.8'
endforeach
foreach page : scdoc.found() ? pages : []
  custom_target(page,
    input: page + '.scd',
    output: page,
    command: scdoc,
    feed: true,
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man' + page.split('.')[-1],
  )
endforeach
