find_package(Eigen3 REQUIRED NO_MODULE)
find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(lbfgs REQUIRED IMPORTED_TARGET liblbfgs)

# The loops that a fit spends its time in.
quatro_library(quatro_numerics
  SOURCES curvature.cc dataset.cc game_file.cc model.cc objective.cc piece_values.cc progress.cc
  LIBRARIES quatro_eval quatro_play absl::time Eigen3::Eigen ZLIB::ZLIB)
quatro_always_optimise(quatro_numerics)

quatro_library(quatro_tuning
  SOURCES
    calibration.cc command_line.cc files.cc fit.cc game_store.cc game_summary.cc generate.cc
    help.cc merge.cc minimise.cc odds.cc plots.cc report.cc self_play.cc spsa.cc spsa_state.cc
  LIBRARIES quatro_numerics quatro_match PkgConfig::lbfgs)

quatro_program(quatro-tune SOURCES main.cc LIBRARIES quatro_tuning)

# g++ 12 warns, wrongly, of its own AVX-512 intrinsics as Eigen uses them: GCC bug 105593.
target_compile_options(quatro_numerics PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
