cli_sources = files(
  'analyze.c',
  'apply.c',
  'batch.c',
  'check.c',
  'command.c',
  'convert.c',
  'export.c',
  'finding.c',
  'generate.c',
  'junit.c',
  'main.c',
  'meter.c',
  'operands.c',
  'playtest.c',
  'report.c',
  'writing-options.c',
)
cli = executable('mazewright-cli', cli_sources, dependencies: [solve, generate, formats, campaign], install: true)
