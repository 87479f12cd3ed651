model_sources = files(
  'document.c',
  'editor.c',
  'history.c',
  'loader.c',
  'solver.c',
  'tool.c',
  'tools/brush.c',
  'tools/marker.c',
)
model_needs = [core, solve, generate, render, formats]
model = declare_dependency(
  link_with: static_library('model', model_sources, include_directories: src_include, dependencies: model_needs),
  include_directories: src_include,
  dependencies: model_needs,
)
