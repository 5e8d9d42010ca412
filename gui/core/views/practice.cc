// The view of an exercise. It holds no part of the answer until that has been found or asked for.

#include "gui/core/game/practice.h"

#include <array>
#include <nlohmann/json.hpp>

#include "gui/core/json.h"
#include "gui/core/views/shapes.h"
#include "gui/core/views/views.h"

namespace quatro::gui {

std::string PracticeView(const Practice& practice) {
  // In the order of Stage.
  constexpr std::array<std::string_view, 5> kStages = {"asking", "judging", "wrong", "right",
                                                       "shown"};
  const Exercise& exercise = practice.exercise();
  const auto text_of = [&](Move move) { return DescribeLine(exercise.game, {&move, 1}).front(); };
  nlohmann::json view = {
      {"name", practice.name()},      {"index", practice.index()},
      {"count", practice.count()},    {"stage", kStages[static_cast<int>(practice.stage())]},
      {"seat", exercise.game.turn()}, {"node", exercise.game.moves().size()},
      {"theme", exercise.theme}};
  if (!exercise.mistake.empty()) {
    view["mistake"] = MoveJson(exercise.mistake.front());
    view["mistake"].update(
        {{"text", text_of(exercise.mistake.front())}, {"verdict", ToString(exercise.verdict)}});
  }
  if (practice.tried()) view["tried"] = text_of(practice.tried());
  if (practice.harm()) view["harm"] = HarmJson(*practice.harm(), practice.blow());
  if (practice.stage() == Practice::Stage::kRight || practice.stage() == Practice::Stage::kShown) {
    view.update({{"solution", text_of(exercise.solution.front())}, {"why", exercise.why}});
  }
  return Dump(view);
}

}  // namespace quatro::gui
