cli_sources = files(
  'analyze.c',
  'batch.c',
  'check.c',
  'command.c',
  'convert.c',
  'finding.c',
  'generate.c',
  'main.c',
  'meter.c',
  'playtest.c',
  'report.c',
)
cli = executable('mazewright-cli', cli_sources, dependencies: [solve, generate, formats], install: true)
