generate_sources = files(
  'arcade.c',
  'blank-board.c',
  'cave.c',
  'empty.c',
  'generator.c',
  'level-batch.c',
  'mechanisms.c',
  'mutation.c',
  'nudge.c',
  'perfect/division.c',
  'perfect/growing.c',
  'perfect/kruskal.c',
  'perfect/room-grid.c',
  'perfect/rowwise.c',
  'perfect/wilson.c',
  'random.c',
  'recipe.c',
  'reshaping.c',
  'rooms-and-corridors.c',
  'target-search.c',
)
generate_needs = [core, solve]
generate = declare_dependency(
  link_with: static_library('generate', generate_sources, include_directories: src_include, dependencies: generate_needs),
  include_directories: src_include,
  dependencies: generate_needs,
)
