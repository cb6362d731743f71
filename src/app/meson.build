app_needs = [cabinet, render, sound, store]
app = declare_dependency(
  link_with: static_library('app', 'app.c', 'keeper.c', 'pacer.c', dependencies: app_needs),
  dependencies: app_needs,
)

# Apart, so that the window links no KMS or libinput.
kiosk = declare_dependency(
  link_with: static_library('kiosk', 'display.c', 'kiosk.c', dependencies: [app, platform]),
  dependencies: [app, platform],
)
