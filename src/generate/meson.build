generate_sources = files(
  'arcade.c',
  'cave.c',
  'dungeon.c',
  'empty.c',
  'generator.c',
  'mending.c',
  'mutation.c',
  'order.c',
  'perfect/division.c',
  'perfect/growing.c',
  'perfect/kruskal.c',
  'perfect/rowwise.c',
  'perfect/wilson.c',
  'random.c',
  'rooms.c',
  'series.c',
  'tuning.c',
)
generate_needs = [core, solve]
generate = declare_dependency(
  link_with: static_library('generate', generate_sources, include_directories: src_include, dependencies: generate_needs),
  include_directories: src_include,
  dependencies: generate_needs,
)
