render_sources = files(
  'artwork.c',
  'characters.c',
  'chart.c',
  'comparison-sheet.c',
  'contact-sheet.c',
  'fixture-shapes.c',
  'fixture-symbols.c',
  'ground.c',
  'page.c',
  'palette.c',
  'scene.c',
  'shapes.c',
  'sketch.c',
  'symbols.c',
  'viewport.c',
)
render_needs = [core, solve, cairo, pango, libm]
render = declare_dependency(
  link_with: static_library('render', render_sources, include_directories: src_include, dependencies: render_needs),
  include_directories: src_include,
  dependencies: render_needs,
)
