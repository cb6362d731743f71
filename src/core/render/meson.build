sources = files(
  'canvas.c', 'changes.c', 'coverage.c', 'damage.c', 'font.c', 'font_memory.c', 'kernels.c',
  'kernels_plain.c', 'picture_paint.c', 'renderer.c', 'shapes.c', 'stretcher.c', 'surface.c',
  'text_line.c',
)
libraries = [dependency('freetype2', include_type: 'system')]

# The middle two let roots and rounding be inlined; the last keeps a turned edge exact.
flags = ['-O3', '-fno-math-errno', '-fno-trapping-math', '-ffp-contract=off']

foreach face : ['display_face', 'fallback_face']
  if not fs.is_file(get_option(face))
    error(get_option(face), 'is missing. Install fonts-league-spartan and fonts-inter,',
          'or name another font file with -D' + face)
  endif
  flags += '-D@0@="@1@"'.format(face.to_upper(), get_option(face))
endforeach

# kernels.c chooses among these when the program runs.
vector_flags = {
  'x86_64': [['-mno-avx2'], ['-mavx2']],
  'aarch64': [[]],
  'arm': [['-march=armv7-a', '-mfpu=neon']],
}
foreach instructions : vector_flags.get(host_machine.cpu_family(), [])
  parts += static_library('kernels@0@'.format(parts.length()), 'kernels_vector.c',
    c_args: instructions,
    include_directories: headers,
  )
endforeach
