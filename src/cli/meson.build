cli_sources = files(
  'check.c',
  'command.c',
  'convert.c',
  'finding.c',
  'main.c',
)
cli = executable('mazewright-cli', cli_sources, dependencies: [solve, generate, formats], install: true)
