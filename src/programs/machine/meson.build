# Only the image has it, so it is not installed.
machine = executable('catchcourt-machine', 'machine_conf.c', 'main.c', dependencies: below)
