app_sources = files(
  'application.c',
  'canvas-input.c',
  'canvas-marks.c',
  'canvas.c',
  'dialogs.c',
  'form.c',
  'import-dialog.c',
  'legend.c',
  'new-dialog.c',
  'opening.c',
  'preview.c',
  'recent.c',
  'tiles.c',
  'tool-palette.c',
  'verdict-bar.c',
  'window-actions.c',
  'window-saving.c',
  'window-shortcuts.c',
  'window.c',
)
app_needs = [model, gtk, adwaita]
app_arguments = ['-DMW_RESOURCES="/@0@"'.format(app_id.replace('.', '/'))]
app = declare_dependency(
  link_whole: static_library('app', app_sources, resources, c_args: app_arguments, dependencies: app_needs),
  compile_args: app_arguments,
  dependencies: app_needs,
)
editor = executable('mazewright', 'main.c', dependencies: app, install: true)
