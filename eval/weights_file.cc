// The text of a weights file:
//
//   quatro-weights 1
//   variant quatrochess
//   scale 900
//   material queen 1000/1100        (term, kind if it has rows, then opening/ending by column)
//   end
#include <algorithm>
#include <optional>
#include <set>
#include <span>

#include "base/refusal.h"
#include "base/text.h"
#include "eval/weights.h"

namespace quatro {
namespace {

constexpr std::string_view kMagic = "quatro-weights";
constexpr int kVersion = 1;

using Words = std::span<const std::string_view>;

std::string RowName(const TermShape& shape, int row) {
  if (shape.rows == 1) return std::string(shape.name);
  return absl::StrFormat("%s %s", shape.name, KindName(static_cast<Kind>(row)));
}

std::optional<Tapered> ParseTapered(std::string_view text) {
  const std::vector<std::string_view> halves = Split(text, '/');
  const std::optional<int64_t> opening = ParseInteger(Trim(halves.front()));
  const std::optional<int64_t> ending = ParseInteger(Trim(halves.back()));
  const auto fits = [](std::optional<int64_t> value) {
    return value && *value >= -Weights::kLargest && *value <= Weights::kLargest;
  };
  if (halves.size() != 2 || !fits(opening) || !fits(ending)) return std::nullopt;
  return Tapered{static_cast<int>(*opening), static_cast<int>(*ending)};
}

// Up to any comment. Spaces next to a slash do not end a word.
std::vector<std::string_view> WordsOf(std::string_view line) {
  std::vector<std::string_view> words;
  for (const std::string_view word : SplitWords(line.substr(0, line.find('#')))) {
    if (!words.empty() && (word.starts_with('/') || words.back().ends_with('/'))) {
      words.back() = {words.back().data(), word.data() + word.size()};
    } else {
      words.push_back(word);
    }
  }
  return words;
}

// The number of lines before the format's name. Weights that have lost theirs are no title.
size_t TitleLength(Words lines) {
  for (size_t index = 0; index < lines.size(); ++index) {
    const std::vector<std::string_view> words = WordsOf(lines[index]);
    if (words.empty()) continue;
    if (words[0] == kMagic) return index;
    if (words.size() == 2 && (words[0] == "variant" || words[0] == "scale")) break;
  }
  return 0;
}

// This term stands in for all others, so at 0 it would make a won ending look level.
void BorrowMopUp(Weights& weights) {
  const int first = WeightIndex(Term::kMopUp);
  std::copy_n(&BuiltInWeights(weights.variant).values[first], ShapeOf(Term::kMopUp).columns,
              &weights.values[first]);
}

// Takes a file's lines one by one.
class WeightsReader {
 public:
  absl::Status Take(Words words) {
    if (!open_) return Open(words);
    if (words[0] == "end") return Close();
    if (words[0] == "variant") return TakeVariant(words);
    if (words[0] == "scale") return TakeScale(words);
    return TakeRow(words);
  }

  bool is_complete() const { return !open_ && !read_.empty(); }
  std::vector<Weights>& read() { return read_; }

 private:
  absl::Status Open(Words words) {
    if (words.size() != 2 || words[0] != kMagic) {
      return Refusal("expected '%s %d' but found %s: this is not a weights file", kMagic, kVersion,
                     Quoted(words[0]));
    }
    if (ParseInteger(words[1]) != kVersion) {
      return Refusal("the format's version is %s, and this release reads %d", Quoted(words[1]),
                     kVersion);
    }
    read_.emplace_back();
    seen_.clear();
    open_ = true;
    return absl::OkStatus();
  }

  absl::Status Close() {
    open_ = false;
    for (const char* needed : {"variant", "scale"}) {
      if (!seen_.contains(needed)) return Refusal("'%s' is missing before 'end'", needed);
    }
    // A whole term may be newer than the file, but material is not, and no term comes in part.
    for (const TermShape& shape : kTerms) {
      int given = 0;
      for (int row = 0; row < shape.rows; ++row) given += seen_.count(RowName(shape, row));
      if (given == 0 && &shape != &ShapeOf(Term::kMaterial)) continue;
      for (int row = 0; row < shape.rows; ++row) {
        if (seen_.contains(RowName(shape, row))) continue;
        return Refusal("'%s' is missing before 'end'", RowName(shape, row));
      }
    }
    if (!seen_.contains(RowName(ShapeOf(Term::kMopUp), 0))) BorrowMopUp(read_.back());
    return absl::OkStatus();
  }

  absl::Status Note(const std::string& name) {
    return seen_.insert(name).second ? absl::OkStatus() : Refusal("'%s' is given twice", name);
  }

  absl::Status TakeVariant(Words words) {
    const absl::StatusOr<Variant> variant = ParseVariant(words.size() == 2 ? words[1] : "");
    if (!variant.ok()) return variant.status();
    const auto same = [&](const Weights& earlier) { return earlier.variant == *variant; };
    if (std::any_of(read_.begin(), read_.end() - 1, same)) {
      return Refusal("%s is given twice", VariantName(*variant));
    }
    read_.back().variant = *variant;
    return Note("variant");
  }

  absl::Status TakeScale(Words words) {
    const int64_t scale = words.size() == 2 ? ParseInteger(words[1]).value_or(0) : 0;
    if (scale < 1 || scale > Weights::kLargest) {
      return Refusal("'scale' needs one number from 1 to %d", Weights::kLargest);
    }
    read_.back().scale = static_cast<int>(scale);
    return Note("scale");
  }

  absl::Status TakeRow(Words words) {
    const auto shape = std::find_if(kTerms.begin(), kTerms.end(),
                                    [&](const TermShape& term) { return term.name == words[0]; });
    if (shape == kTerms.end()) return Refusal("unknown term %s", Quoted(words[0]));
    int row = 0;
    if (shape->rows > 1) {
      const std::string_view kind = words.size() > 1 ? words[1] : "";
      while (row < shape->rows && KindName(static_cast<Kind>(row)) != kind) ++row;
      if (row == shape->rows) return Refusal("%s is not a kind of man", Quoted(kind));
    }
    const Words numbers = words.subspan(shape->rows > 1 ? 2 : 1);
    const std::string name = RowName(*shape, row);
    if (std::ssize(numbers) != shape->columns) {
      return Refusal("'%s' has %d weights, not %d", name, numbers.size(), shape->columns);
    }
    int index = WeightIndex(static_cast<Term>(shape - kTerms.begin()), row);
    for (const std::string_view number : numbers) {
      const std::optional<Tapered> weight = ParseTapered(number);
      if (!weight) {
        return Refusal("%s in '%s' is not OPENING/ENDING, two whole numbers within %d of 0",
                       Quoted(number), name, Weights::kLargest);
      }
      read_.back().values[index++] = *weight;
    }
    return Note(name);
  }

  std::vector<Weights> read_;
  std::set<std::string> seen_;
  bool open_ = false;
};

}  // namespace

absl::StatusOr<std::vector<Weights>> ReadWeights(std::string_view text) {
  const std::string lower = ToLower(text);
  const std::vector<std::string_view> lines = Split(lower, '\n');
  WeightsReader reader;
  size_t number = TitleLength(lines);
  while (number < lines.size()) {
    const std::vector<std::string_view> words = WordsOf(lines[number++]);
    if (words.empty()) continue;
    if (const absl::Status taken = reader.Take(words); !taken.ok()) {
      return Refusal("line %d: %s", number, taken.message());
    }
  }
  if (!reader.is_complete()) return Refusal("line %d: the file stops short of 'end'", number);
  return std::move(reader.read());
}

std::string WriteWeights(const Weights& weights) {
  std::string text = absl::StrFormat("%s %d\nvariant %s\nscale %d\n", kMagic, kVersion,
                                     VariantName(weights.variant), weights.scale);
  const Tapered* weight = weights.values.data();
  for (const TermShape& shape : kTerms) {
    text += '\n';
    for (int row = 0; row < shape.rows; ++row) {
      text += RowName(shape, row);
      for (int column = 0; column < shape.columns; ++column, ++weight) {
        absl::StrAppendFormat(&text, " %d/%d", weight->opening, weight->ending);
      }
      text += '\n';
    }
  }
  return text + "\nend\n";
}

}  // namespace quatro
