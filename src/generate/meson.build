generate_sources = files(
  'backtracker.c',
  'empty.c',
  'generator.c',
  'random.c',
)
generate_needs = [core, solve]
generate = declare_dependency(
  link_with: static_library('generate', generate_sources, include_directories: src_include, dependencies: generate_needs),
  include_directories: src_include,
  dependencies: generate_needs,
)
