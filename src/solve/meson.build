solve_sources = files(
  'analysis.c',
  'connectivity.c',
  'difficulty.c',
  'field.c',
  'prediction.c',
  'repair.c',
  'replay.c',
  'rules.c',
  'search.c',
  'solution.c',
  'steps.c',
  'stop-order.c',
  'summary.c',
  'tour.c',
  'trace.c',
  'verdict.c',
  'wave.c',
)
solve_needs = [core]
solve = declare_dependency(
  link_with: static_library('solve', solve_sources, include_directories: src_include, dependencies: solve_needs),
  include_directories: src_include,
  dependencies: solve_needs,
)
