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
  dependency('pixman-1'),
]
render = declare_dependency(
  link_with: static_library('render',
    'canvas.c', 'damage.c', 'font.c', 'picture.c', 'renderer.c', 'shapes.c', 'surface.c',
    'text.c',
    # These let the coverage loops become vector code, without changing any result.
    c_args: face_arguments + cc.get_supported_arguments(
      '-ftree-vectorize', '-fvect-cost-model=dynamic', '-fno-math-errno', '-fno-trapping-math',
      '-ffp-contract=off'),
    dependencies: render_needs,
  ),
  dependencies: render_needs,
)
