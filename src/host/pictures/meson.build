sources = files('decode.c', 'fit.c', 'picture.c', 'picture_file.c')
foreach name : ['libexif', 'libjpeg', 'libpng', 'pixman-1']
  libraries += dependency(name, include_type: 'system')
endforeach
