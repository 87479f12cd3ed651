datadir = get_option('datadir')

install_subdir('examples', install_dir: datadir / 'mazewright')
install_data(app_id + '.xml', install_dir: datadir / 'mime/packages')
install_data('completion.bash', rename: 'mazewright-cli', install_dir: datadir / 'bash-completion/completions')
install_man('mazewright-cli.1')
configure_file(
  input: 'mazewright.thumbnailer.in',
  output: app_id + '.thumbnailer',
  configuration: {'bindir': get_option('prefix') / get_option('bindir')},
  install_dir: datadir / 'thumbnailers',
)

if not get_option('gui')
  subdir_done()
endif

install_man('mazewright.1')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')
gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
gnome.post_install(glib_compile_schemas: true)

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)
metainfo = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

# The caches that make the launcher and the file type known at once, where their tools exist.
foreach tool, folder : {'update-desktop-database': 'applications', 'update-mime-database': 'mime'}
  if find_program(tool, required: false).found()
    meson.add_install_script('sh', '-c', '[ -n "$DESTDIR" ] || "$0" "$MESON_INSTALL_PREFIX/$1"', tool, datadir / folder)
  endif
endforeach

# The project has no homepage, which AppStream 1.0.2 and later would fail it for.
appstreamcli = find_program('appstreamcli', required: false)
is_homepage_checked = appstreamcli.found() and appstreamcli.version().version_compare('>= 1.0.2')
validators = {
  'desktop-file-validate': [desktop_file],
  'appstreamcli': ['validate', '--no-net', is_homepage_checked ? ['--override=url-homepage-missing=info'] : [], metainfo],
  'glib-compile-schemas': ['--strict', '--dry-run', meson.current_source_dir()],
}
foreach tool, arguments : validators
  validator = find_program(tool, required: false)
  if validator.found()
    test(tool, validator, args: arguments, suite: 'data')
  endif
endforeach
