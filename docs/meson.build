# The guide comes first, and is what Help shows.
pages = files(
  'guide.md',
  'opening.md',
  'engines.md',
  'writing-back.md',
  'generating.md',
  'difficulty.md',
  'playing.md',
  'records.md',
  'reviewing.md',
  'exporting.md',
  'command-line.md',
  'formats.md',
  'performance.md',
  'installing.md',
  'changelog.md',
)
docdir = get_option('datadir') / 'doc/mazewright'
install_data(pages, install_dir: docdir)
install_subdir('images', install_dir: docdir)

markdown = find_program('markdown_py', required: false)
if get_option('gui') and markdown.found()
  custom_target(
    output: 'manual.html',
    input: pages,
    command: [files('bind.py'), markdown, '@INPUT@'],
    capture: true,
    install: true,
    install_dir: docdir,
  )
endif
