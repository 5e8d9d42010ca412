#include "tests/fuzz/checks.h"

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>
#include <vector>

#include "base/text.h"

namespace quatro::fuzz {

void Require(bool holds, std::string_view property, std::string_view detail) {
  if (holds) return;
  std::cerr << "This does not hold: " << property << '\n' << detail << '\n';
  std::abort();
}

void RequireSame(std::string_view first, std::string_view second, std::string_view property) {
  if (first == second) return;
  Require(false, property, std::string(first) + "\n---- became ----\n" + std::string(second));
}

bool IsAccepted(const absl::Status& status) {
  Require(status.ok() || !Trim(std::string(status.message())).empty(), "a refusal has a message");
  return status.ok();
}

void RequirePlayable(Game game) {
  constexpr int kPlies = 5;  // Every seat moves, and the round changes.
  for (int ply = 0; ply <= kPlies; ++ply) {
    const std::vector<Move> moves = game.LegalMoves();
    if (ply == 0 || ply == kPlies || moves.empty()) {
      const std::string fen = game.Fen();
      const Game copy = ReadBack(Game::FromFen(game.variant(), fen));
      RequireSame(fen, copy.Fen(), "a position reads back the same");
      Require(copy.LegalMoves() == moves, "a position reads back with the same moves", fen);
    }
    if (moves.empty()) {
      Require(game.Status().state != GameState::kPlaying, "a game that goes on has a move");
      return;
    }
    game.Play(moves[game.keys().back() % moves.size()]);
  }
}

std::string Sample(std::string_view name) {
  const std::ifstream file(QUATRO_SOURCE_DIR "/tests/data/" + std::string(name), std::ios::binary);
  Require(file.good(), "the sample is there", name);
  return (std::ostringstream() << file.rdbuf()).str();
}

const std::filesystem::path& ScratchFolder() {
  struct Folder {
    Folder() {
      std::string name = std::filesystem::temp_directory_path() / "quatro-fuzz-XXXXXX";
      Require(mkdtemp(name.data()) != nullptr, "a folder can be made", name);
      path = name;
    }
    ~Folder() { std::filesystem::remove_all(path); }

    std::filesystem::path path;
  };
  static const Folder kFolder;
  return kFolder.path;
}

std::string ScratchFile(std::string_view name, std::string_view bytes) {
  std::string path = ScratchFolder() / name;
  std::filesystem::remove(path);  // Some file systems flush a file that is written over.
  std::ofstream file(path, std::ios::binary);
  Require((file << bytes).flush().good(), "a file can be written", path);
  return path;
}

}  // namespace quatro::fuzz
