// An engine for the tests: `scripted_engine [BEHAVIOUR [NUMBER]]`. Only `house` and `analyse`
// list an option. Its move depends on the position alone. A fault shows on move NUMBER of its life,
// or on the first.
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

#include "base/text.h"
#include "engine/game.h"

namespace quatro {
namespace {

class ScriptedEngine {
 public:
  ScriptedEngine(std::string behaviour, int number)
      : behaviour_(std::move(behaviour)), number_(number) {}

  void Handle(const std::string& line) {
    if (line == "uci" && behaviour_ == "house") std::cout << "option name HouseRules type string\n";
    if (line == "uci" && behaviour_ == "analyse")
      std::cout << "option name UCI_AnalyseMode type check default false\n";
    if (line == "uci" && behaviour_ != "mute") std::cout << "uciok\n";
    if (line == "isready") std::cout << "readyok\n";
    if (line == "ucinewgame" && behaviour_ == "crash-on-new-game") std::_Exit(4);
    if (line == "ucinewgame" && behaviour_ == "one-game" && moves_ > 0) std::_Exit(0);
    if (line == "ucinewgame" && behaviour_ == "pv-and-leak") leak_.emplace_back(2 << 20, 'x');
    if (line == "quit") std::_Exit(behaviour_ == "pv-and-crash-on-quit" ? 5 : 0);
    if (line.starts_with("setoption name UCI_Variant")) {
      game_ = Game(*ParseVariant(SplitWords(line).back()));
    }
    if (line.starts_with("position")) SetPosition(line);
    if (line.starts_with("go")) Go();
  }

 private:
  void SetPosition(std::string_view line) {
    constexpr std::string_view kFen = "position fen ";
    const size_t end = std::min(line.find(" moves "), line.size());
    game_ = line.starts_with(kFen)
                ? *Game::FromFen(game_.variant(), line.substr(kFen.size(), end - kFen.size()))
                : Game(game_.variant());
    for (const std::string_view word : SplitWords(line.substr(end))) {
      if (word != "moves") game_.Play(*game_.ParseMove(word));
    }
  }

  void Go() {
    if (behaviour_ == "score") std::cout << "info depth 3 score cp " << number_ << '\n';
    if (behaviour_ == "slow") std::this_thread::sleep_for(std::chrono::milliseconds(number_));
    if (++moves_ == number_ && Misbehave()) return;
    std::vector<std::string> moves;
    for (const Move move : game_.LegalMoves()) moves.push_back(move.ToString());
    std::sort(moves.begin(), moves.end());
    const std::string& move = moves[game_.keys().back() % moves.size()];
    if (behaviour_.starts_with("pv")) ShowLines(move);
    std::cout << "bestmove " << move << '\n';
  }

  // With `pv:WORD`, the word goes on a line that a sound one follows.
  void ShowLines(const std::string& move) const {
    if (behaviour_.starts_with("pv:") && moves_ == number_) {
      std::cout << "info depth 1 pv " << move << ' ' << behaviour_.substr(3) << '\n';
    }
    std::cout << "info depth 2 pv " << move << '\n';
  }

  // True if that takes the place of a move.
  bool Misbehave() const {
    if (behaviour_ == "crash") {
      std::cerr << "out of memory\n";
      std::_Exit(3);
    }
    if (behaviour_ == "close-output") close(STDOUT_FILENO);
    if (behaviour_ == "hang" || behaviour_ == "close-output") pause();
    if (behaviour_ == "flood-for-ever") {
      while (std::cout << "info string still here\n") continue;
    }
    if (behaviour_ == "flood") {
      for (int i = 0; i < 20'000; ++i) std::cout << "info string " << std::string(80, 'x') << '\n';
      std::cout << std::string(3 << 20, 'y') << '\n';
    }
    if (behaviour_ == "flood-stderr") std::cerr << std::string(3 << 20, 'z');
    if (!behaviour_.starts_with("say:")) return false;
    std::cout << "bestmove " << behaviour_.substr(behaviour_.find(':') + 1) << '\n';
    return true;
  }

  std::string behaviour_;
  int number_;
  int moves_ = 0;
  std::vector<std::string> leak_;
  Game game_{Variant::kQuatrochess};
};

}  // namespace
}  // namespace quatro

int main(int argc, char** argv) {
  quatro::ScriptedEngine engine(argc > 1 ? argv[1] : "", argc > 2 ? std::stoi(argv[2]) : 1);
  // Reading from std::cin flushes std::cout.
  for (std::string line; std::getline(std::cin, line);) engine.Handle(line);
}
