# One static library per layer. Each names the layers that it may use, and its tests link only
# those, so a call across the grain fails to link.
subdir('base')
subdir('collision')
subdir('game')
subdir('scene')
subdir('render')
subdir('cabinet')
subdir('store')
subdir('platform')
subdir('app')
subdir('cli')
subdir('window')
