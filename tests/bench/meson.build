bench = static_library('bench', 'families.c', 'measure.c', 'plain-bfs.c', dependencies: model)
executable('plain-check', 'plain-check.c', 'plain-bfs.c')

# The peers are used if they happen to be installed.
peer_sources = []
peer_arguments = []
peer_libraries = []
if get_option('peers')
  igraph = dependency('igraph', version: '>= 0.10', required: false)
  if igraph.found()
    peer_sources += 'peer-igraph.c'
    peer_arguments += '-DHAVE_IGRAPH'
    peer_libraries += igraph
  endif
  opencv = [cc.find_library('opencv_imgproc', required: false), cc.find_library('opencv_core', required: false)]
  if opencv[0].found() and add_languages('cpp', required: false, native: false)
    peer_sources += 'peer-opencv.cpp'
    peer_arguments += '-DHAVE_OPENCV'
    peer_libraries += opencv
  endif
endif

executable('solving', 'solving.c', peer_sources,
  c_args: peer_arguments,
  cpp_args: '-isystem/usr/include/opencv4',
  link_with: bench,
  dependencies: [model, peer_libraries],
)

if get_option('gui')
  executable('frames', 'frames.c', link_with: bench, dependencies: app)
endif

executable('designing', 'designing.c', link_with: bench, dependencies: model)

executable('playing', 'playing.c', 'left-out-bot.c', link_with: bench, dependencies: model)
