find_package(Eigen3 REQUIRED NO_MODULE)
find_package(ZLIB REQUIRED)

# The loops that training spends its time in.
quatro_library(quatro_numerics
  SOURCES
    games/game_file.cc games/read_games.cc train/adam.cc train/dataset.cc train/loss.cc
    train/net_model.cc train/policy_model.cc train/policy_samples.cc train/trainer.cc
    worth/odds_regression.cc
  LIBRARIES quatro_eval quatro_play Eigen3::Eigen ZLIB::ZLIB)
quatro_always_optimise(quatro_numerics)

quatro_library(quatro_tuning
  SOURCES
    command_line.cc files.cc plots.cc
    commands/self_play_commands.cc commands/subcommand.cc commands/training_commands.cc
    games/duels.cc games/game_store.cc games/game_summary.cc games/generate.cc games/merge.cc
    games/odds.cc games/opening_book.cc games/search_fingerprint.cc games/self_play.cc
    games/starts.cc games/table.cc
    spsa/spsa.cc spsa/spsa_recipe.cc spsa/spsa_state.cc
    train/calibration.cc train/checkpoint.cc train/train.cc
    worth/best_squares.cc worth/worth_study.cc
  LIBRARIES quatro_flags quatro_numerics)

quatro_program(quatro-tune SOURCES main.cc LIBRARIES quatro_tuning)

# g++ 12 warns, wrongly, of its own AVX-512 intrinsics as Eigen uses them: GCC bug 105593.
target_compile_options(quatro_numerics PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-init-self>)
