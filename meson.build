project('mazewright', 'c',
  version: '2.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.mazewright.Mazewright'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

gio = dependency('gio-2.0', version: '>= 2.74')
json_glib = dependency('json-glib-1.0', version: '>= 1.6')
cairo = dependency('cairo', version: '>= 1.16')
pango = dependency('pangocairo', version: '>= 1.50')
pixbuf = dependency('gdk-pixbuf-2.0', version: '>= 2.42')
expat = dependency('expat', version: '>= 2.4')
yaml = dependency('yaml-0.1', version: '>= 0.2')
png = dependency('libpng', version: '>= 1.6')
zstd = dependency('libzstd')
libm = cc.find_library('m', required: false)
if get_option('gui')
  gtk = dependency('gtk4', version: '>= 4.8')
  adwaita = dependency('libadwaita-1', version: '>= 1.2')
endif

# Pinned to Debian 12, so that newer API is an error and newer deprecations are silent.
add_project_arguments(
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-DGETTEXT_PACKAGE="mazewright"',
  '-DMW_APP_ID="@0@"'.format(app_id),
  '-DMW_VERSION="@0@"'.format(meson.project_version()),
  '-DMW_LOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DMW_DATADIR="@0@"'.format(get_option('prefix') / get_option('datadir')),
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wvla',
    '-Werror=switch',
    '-Wformat-security',
    '-fvect-cost-model=dynamic',
  ),
  language: 'c',
)

subdir('data')
if get_option('gui')
  subdir('ui')
endif
subdir('src')
subdir('po')
subdir('docs')
if get_option('tests')
  subdir('tests')
endif
