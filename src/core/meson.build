core_sources = files(
  'diagnostic.c',
  'edit.c',
  'error.c',
  'file-batch.c',
  'file-writing.c',
  'files.c',
  'fixtures.c',
  'flood.c',
  'grid.c',
  'level-pins.c',
  'level.c',
  'low-priority.c',
  'memory.c',
  'movement.c',
  'parallel.c',
  'range.c',
  'staging.c',
  'symmetry.c',
  'transform.c',
  'user-state.c',
  'worker.c',
)
core_needs = [gio]
core = declare_dependency(
  link_with: static_library('core', core_sources, include_directories: src_include, dependencies: core_needs),
  include_directories: src_include,
  dependencies: core_needs,
)
