# A layer is a folder and a static library. This table is the one place that says which layers each
# may use: the build links by it, and `./dev test layers` holds every include and call to it.
# That test, tests/layers/check.py, has the short list of library calls that the core may make.
layers = {
  'core/util': [],
  'core/collision': ['util'],
  'core/rules': ['util', 'collision'],
  'core/palette': ['util'],
  'core/model': ['util', 'collision', 'rules', 'palette'],
  'core/controls': ['util', 'rules', 'model'],
  'core/scene': ['util', 'palette'],
  'core/render': ['util', 'palette', 'scene'],
  'core/look': ['util', 'rules', 'palette', 'model', 'scene'],
  'core/cabinet': ['util', 'collision', 'rules', 'palette', 'model', 'controls', 'scene', 'look'],

  'host/os': ['util'],
  'host/sql': ['util', 'os'],
  'host/tables': ['util', 'rules', 'model', 'os'],
  'host/settings': ['util', 'rules', 'palette', 'model', 'os', 'tables'],
  'host/counters': ['util', 'model', 'os', 'tables'],
  'host/peers': ['util', 'model', 'os'],
  'host/scores': ['util', 'rules', 'model', 'os', 'sql', 'tables', 'settings', 'peers'],
  'host/reports': ['util', 'rules', 'model', 'os', 'tables', 'settings', 'peers', 'scores'],
  'host/http': ['util', 'os', 'settings'],
  'host/pairing': ['util', 'os', 'settings'],
  'host/pictures': ['util', 'palette', 'model', 'scene', 'render', 'os'],
  'host/theme': ['util', 'scene', 'render', 'os', 'settings', 'pictures'],
  'host/hardware': ['os'],
  'host/kms': ['util', 'render', 'os', 'hardware'],
  'host/fbdev': ['util', 'render', 'os', 'hardware'],
  'host/input': ['util', 'model', 'os', 'hardware'],
  'host/audio': ['util', 'model', 'os'],
  'host/console': ['util', 'os'],
  'host/app': [
    'util', 'rules', 'palette', 'model', 'scene', 'render', 'look', 'cabinet',
    'os', 'tables', 'settings', 'counters', 'peers', 'scores', 'pairing', 'pictures', 'theme',
    'audio',
  ],
  'host/kiosk': [
    'util', 'model', 'scene', 'render',
    'os', 'settings', 'hardware', 'kms', 'fbdev', 'input', 'console', 'app',
  ],

  'programs/catchcourt': [
    'util', 'rules', 'model', 'render',
    'os', 'tables', 'settings', 'counters', 'scores', 'peers', 'reports', 'pictures', 'theme',
    'hardware', 'kms', 'fbdev', 'input', 'audio', 'console', 'app', 'kiosk',
  ],
  'programs/link': ['util', 'rules', 'model', 'os', 'tables', 'settings', 'counters', 'scores', 'peers'],
  'programs/board': [
    'util', 'rules', 'palette', 'model', 'scene',
    'os', 'tables', 'settings', 'peers', 'scores', 'reports', 'http', 'pictures', 'theme',
  ],
  'programs/admin': [
    'util', 'rules', 'palette', 'model', 'scene',
    'os', 'tables', 'settings', 'peers', 'scores', 'reports', 'http', 'pairing', 'pictures', 'app',
  ],
  'programs/machine': [
    'util', 'rules', 'model', 'os', 'tables', 'settings', 'counters', 'peers', 'scores',
  ],
  'programs/window': ['util', 'model', 'render', 'look', 'os', 'settings', 'pictures', 'app'],
}

fs = import('fs')
build_root = meson.global_build_root() + '/' # ninja knows a generated header by its path from here
net_programs = [] # those that are built
layer = {} # by name, as a dependency that brings the layers under it
foreach folder, may_use : layers
  below = []
  foreach other : may_use
    below += layer[other]
  endforeach

  # The folder's own meson.build sets `sources`, and whichever of these it needs.
  libraries = []
  flags = []
  parts = [] # static libraries with flags of their own
  subdir(folder)
  if folder.startswith('programs/')
    continue # it has made its executable
  elif sources.length() == 0
    layer += {fs.name(folder): declare_dependency()} # its library is not there
    continue
  endif

  archive = static_library(fs.name(folder), sources,
    include_directories: headers,
    implicit_include_directories: false,
    c_args: flags,
    link_whole: parts,
    dependencies: below + libraries,
  )
  layer += {
    fs.name(folder): declare_dependency(
      link_with: archive,
      include_directories: headers,
      dependencies: below + libraries,
    ),
  }
endforeach
