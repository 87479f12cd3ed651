campaign_sources = files(
  'campaign-files.c',
  'cards.c',
  'comparison.c',
  'delivery.c',
  'difference.c',
  'export-check.c',
  'fingerprint.c',
  'joining.c',
  'level-entry.c',
  'level-files.c',
  'level-index.c',
  'level-iter.c',
  'level-order.c',
  'model-choice.c',
  'omissions.c',
  'remembering.c',
  'set-check.c',
)
campaign_needs = [core, solve, formats]
campaign = declare_dependency(
  link_with: static_library('campaign', campaign_sources, include_directories: src_include, dependencies: campaign_needs),
  include_directories: src_include,
  dependencies: campaign_needs,
)
