# One static library per layer. Each names the layers that it may use, and its tests link only
# those, so a call across the grain fails to link.
subdir('collision')
