fs = import('fs')
face_arguments = []
foreach name : ['display_face', 'fallback_face']
  if not fs.is_file(get_option(name))
    error(get_option(name), 'is missing. Install fonts-league-spartan and fonts-inter,',
          'or name another font file with -D' + name)
  endif
  face_arguments += '-D@0@="@1@"'.format(name.to_upper(), get_option(name))
endforeach

render_needs = [
  base, scene,
  dependency('freetype2', include_type: 'system'),
  dependency('libpng', include_type: 'system'),
]

# kernels.c chooses among these when the program runs.
vector_flags = {
  'x86_64': [['-mno-avx2'], ['-mavx2']],
  'aarch64': [[]],
  'arm': [['-march=armv7-a', '-mfpu=neon']],
}
vector_kernels = []
foreach flags : vector_flags.get(host_machine.cpu_family(), [])
  vector_kernels += static_library('kernels@0@'.format(vector_kernels.length()),
    'kernels_vector.c', c_args: flags, dependencies: base)
endforeach

render = declare_dependency(
  link_with: static_library('render',
    'canvas.c', 'changes.c', 'coverage.c', 'damage.c', 'font.c', 'font_memory.c', 'kernels.c',
    'kernels_plain.c', 'picture.c', 'renderer.c', 'shapes.c', 'surface.c', 'text.c',
    # The first two let roots and rounding be inlined; the last keeps a turned edge exact.
    c_args: face_arguments + ['-fno-math-errno', '-fno-trapping-math', '-ffp-contract=off'],
    link_whole: vector_kernels,
    dependencies: render_needs,
  ),
  dependencies: render_needs,
)
