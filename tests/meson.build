test_environment = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'LC_ALL': 'C.UTF-8',
  'PYTHONDONTWRITEBYTECODE': '1',
  # GLib has no frame pointers, and the suppressions name its functions.
  'ASAN_OPTIONS': 'fast_unwind_on_malloc=0:malloc_context_size=10',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(meson.current_source_dir() / 'leaks.supp'),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'MW_BUILD': meson.project_build_root(),
  'MW_SOURCE': meson.project_source_root(),
})

support_sources = files('unit/brute-force.c', 'unit/desk.c', 'unit/support.c')
support_links = []
if get_option('b_sanitize') == 'thread'
  support_sources += files('unit/thread-sanitizer.c')
  foreach symbol : [
    'g_async_queue_push',
    'g_async_queue_try_pop',
    'g_atomic_ref_count_compare',
    'g_atomic_ref_count_dec',
    'g_cond_wait',
    'g_mutex_lock',
    'g_mutex_unlock',
    'g_task_propagate_boolean',
    'g_task_return_boolean',
    'g_task_return_error',
    'g_task_run_in_thread',
  ]
    support_links += '-Wl,--wrap=' + symbol
  endforeach
endif
support = declare_dependency(
  link_whole: static_library('support', support_sources, dependencies: model),
  link_args: support_links,
  dependencies: model,
)

foreach name : [
  'analysis',
  'chase',
  'check',
  'document',
  'drafts',
  'editing',
  'fast-paths',
  'files',
  'fixture-analysis',
  'fixture-files',
  'fixture-variants',
  'fixtures',
  'folder',
  'generate',
  'grid',
  'maze-file',
  'movement',
  'operations',
  'patching',
  'pieces',
  'playing',
  'projects',
  'reading', 'record',
  'recovery',
  'render',
  'sandbox',
  'saving',
  'search',
  'sidecars',
  'solver',
  'tours',
  'trees',
  'workers',
  'write-back',
]
  program = executable('test-' + name, 'unit/test-@0@.c'.format(name), dependencies: support)
  test(name, program, env: test_environment, protocol: 'tap', depends: cli, suite: 'unit', timeout: 120)
endforeach

subdir('bench')

# Compiled in every build so that it cannot rot; linked only by ./dev fuzz.
fuzz_target = static_library('fuzz-target', 'fuzz/readers.c', dependencies: formats)
if get_option('fuzz')
  executable('fuzz-readers', link_whole: fuzz_target, link_args: '-fsanitize=fuzzer', dependencies: formats)
endif

python = find_program('/usr/bin/python3', 'python3')
pytest = ['-m', 'pytest', '-q', '-p', 'no:cacheprovider']
reports = meson.project_build_root() / 'meson-logs'

if run_command(python, '-c', 'import pytest', check: false).returncode() != 0
  warning('pytest is missing, so only the unit tests will run. ./dev test installs it.')
  subdir_done()
endif

test('cli-suite', python,
  args: [pytest, '--junitxml', reports / 'cli.junit.xml', meson.current_source_dir() / 'cli'],
  env: test_environment, depends: cli, suite: 'cli', timeout: 600,
)

if get_option('gui')
  test('window-suite', find_program('window/desktop'),
    args: [python.full_path(), pytest, '--junitxml', reports / 'window.junit.xml', meson.current_source_dir() / 'window'],
    env: test_environment, depends: [cli, editor], suite: 'window', timeout: 1200, is_parallel: false,
  )
endif
