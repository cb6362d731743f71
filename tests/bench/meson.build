executable('bench', 'bench.c', dependencies: [cabinet, render, sound])
