install_subdir('examples', install_dir: get_option('datadir') / 'mazewright')

if get_option('gui')
  install_data('icons' / app_id + '.svg', install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')
install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0/schemas')
  schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
  gnome.post_install(glib_compile_schemas: true)
endif
