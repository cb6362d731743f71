# These run in the guest.
executable('virtual-device', 'virtual_device.c',
  include_directories: headers,
  dependencies: evemu_file,
)
shared_module('faults', 'faults.c',
  name_prefix: '',
  dependencies: dependency('libdrm', include_type: 'system'),
)
executable('radio-relay', 'radio_relay.c')
