install_subdir('examples', install_dir: get_option('datadir') / 'mazewright')

if get_option('gui')
  install_data('icons' / app_id + '.svg', install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')
endif
