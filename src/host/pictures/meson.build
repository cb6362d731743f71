sources = files(
  'decode.c', 'fit.c', 'picture.c', 'picture_file.c', 'qr_encode.c',
)
foreach name : ['libexif', 'libjpeg', 'libpng', 'libqrencode', 'pixman-1']
  libraries += dependency(name, include_type: 'system')
endforeach
