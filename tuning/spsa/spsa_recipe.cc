#include "tuning/spsa/spsa_recipe.h"

#include <algorithm>
#include <set>
#include <vector>

#include "absl/strings/str_format.h"
#include "base/text.h"

namespace quatro {
namespace {

struct RecipeParts {
  explicit RecipeParts(std::string_view recipe) {
    for (const std::string_view clause : Split(recipe, ',')) {
      const std::vector<std::string_view> words = SplitWords(clause);
      if (words.size() == 2 && words[0] == "weights") {
        weights = words[1];
      } else if (!words.empty() && words[0] == "only") {
        std::erase_if(tuned, [&](auto name) { return std::ranges::count(words, name) == 0; });
      } else {
        settings.push_back(Trim(clause));
      }
    }
  }

  static std::set<std::string_view> AllNames() {
    std::set<std::string_view> names;
    for (const Tunable& tunable : kTunables) names.insert(tunable.name);
    return names;
  }

  std::string_view weights;
  std::set<std::string_view> tuned = AllNames();  // Of those that the search still has.
  std::vector<std::string_view> settings;
};

}  // namespace

std::string SpsaRecipe(const SpsaSettings& settings, const Weights& weights) {
  const SpsaSchedule& schedule = settings.schedule;
  std::string recipe =
      absl::StrFormat("%s, %s, rate %g, batch %d", VariantName(weights.variant),
                      Describe(settings.play, weights), schedule.rate, settings.batch);
  if (const HouseRules& rules = settings.play.house_rules; !rules.are_default()) {
    recipe += ", house rules " + rules.ToString();
  }
  if (schedule.held.none()) return recipe;
  recipe += ", only";
  for (size_t i = 0; i < kTunables.size(); ++i) {
    if (!schedule.held[i]) absl::StrAppendFormat(&recipe, " %s", kTunables[i].name);
  }
  return recipe;
}

std::string_view WeightsOfRecipe(std::string_view recipe) { return RecipeParts(recipe).weights; }

bool IsSameSpsaRun(std::string_view stored, std::string_view recipe) {
  const RecipeParts before(stored);
  const RecipeParts now(recipe);
  // If all that it tuned are gone, no --only could name them.
  return before.settings == now.settings && (before.tuned == now.tuned || before.tuned.empty());
}

}  // namespace quatro
