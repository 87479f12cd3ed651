model_sources = files(
  'document.c',
  'draft.c',
  'editor.c',
  'export.c',
  'game.c',
  'history.c',
  'loader.c',
  'monitor.c',
  'playback.c',
  'selection.c',
  'solver.c',
  'state.c',
  'tool.c',
  'tools/brush.c',
  'tools/fill.c',
  'tools/marker.c',
  'tools/pin.c',
  'tools/rectangle.c',
)
model_needs = [core, solve, generate, render, formats]
model = declare_dependency(
  link_with: static_library('model', model_sources, include_directories: src_include, dependencies: model_needs),
  include_directories: src_include,
  dependencies: model_needs,
)
