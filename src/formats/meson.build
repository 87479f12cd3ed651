formats_sources = files(
  'dialects.c',
  'format.c',
  'gaps.c',
  'json-document.c',
  'json.c',
  'literal.c',
  'margins.c',
  'maze.c',
  'meaning.c',
  'movingai.c',
  'plain.c',
  'reading.c',
  'separated.c',
  'sheet.c',
  'text.c',
)
formats_needs = [core, json_glib]
formats = declare_dependency(
  link_with: static_library('formats', formats_sources, include_directories: src_include, dependencies: formats_needs),
  include_directories: src_include,
  dependencies: formats_needs,
)
