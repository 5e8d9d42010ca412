#include "tuning/train/checkpoint.h"

#include <cmath>

#include "absl/strings/numbers.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"

namespace quatro {
namespace {

constexpr std::string_view kCheckpointHead = "quatro-checkpoint 1";
constexpr std::string_view kCheckpointRecipe = "recipe ";

bool TakeLoss(std::string_view word, std::vector<double>& losses) {
  return absl::SimpleAtod(std::string(word), &losses.emplace_back()) &&
         std::isfinite(losses.back());
}

}  // namespace

absl::StatusOr<Checkpoint> Checkpoint::Read(std::string_view text) {
  const std::vector<std::string_view> lines = Split(text, '\n');
  if (lines[0] != kCheckpointHead) return Refusal("line 1: expected '%s'", kCheckpointHead);
  if (lines.size() < 2 || !lines[1].starts_with(kCheckpointRecipe)) {
    return Refusal("line 2: expected the recipe");
  }
  Checkpoint checkpoint = {std::string(lines[1].substr(kCheckpointRecipe.size()))};
  for (size_t i = 2; i < lines.size() && lines[i].starts_with("loss "); ++i) {
    const std::vector<std::string_view> words = SplitWords(lines[i]);
    if (words.size() != 3 || !TakeLoss(words[1], checkpoint.training_losses) ||
        !TakeLoss(words[2], checkpoint.held_out_losses)) {
      return Refusal("line %d: expected two losses", i + 1);
    }
  }
  if (checkpoint.training_losses.empty()) return Refusal("line 3: expected two losses");
  ASSIGN_OR_RETURN(std::vector<Weights> all, ReadWeights(text));
  if (all.size() != 1) return Refusal("expected one variant's weights");
  checkpoint.weights = std::move(all.front());
  return checkpoint;
}

std::string Checkpoint::Write() const {
  std::string text = absl::StrFormat("%s\n%s%s\n", kCheckpointHead, kCheckpointRecipe, recipe);
  for (size_t i = 0; i < training_losses.size(); ++i) {
    absl::StrAppendFormat(&text, "loss %.17g %.17g\n", training_losses[i], held_out_losses[i]);
  }
  return text + WriteWeights(weights);
}

}  // namespace quatro
