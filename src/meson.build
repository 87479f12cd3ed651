# Each layer is a static library that sees only the layers it lists.
src_include = include_directories('.')

subdir('core')
subdir('solve')
subdir('generate')
subdir('render')
subdir('formats')
subdir('campaign')
subdir('model')
subdir('cli')
if get_option('gui')
  subdir('app')
endif
