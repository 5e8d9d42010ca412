// The text of a weights file:
//
//   quatro-weights 4
//   variant quatrochess
//   scale 900
//   material queen 1000/1100        (term, kind if it has rows, then opening/ending by column)
//   end
//
// Weights with a net or a policy have their rows too, and a checksum of all the words before it:
//
//   width 64                        (the net's; 32 if it is not given)
//   net material queen 12 -40 ...
//   policy phase 7 -3 ...
//   checksum 91c0d7a2b3e4f506
//
// A second such block, with the line `duel`, may follow for the same variant. Version 1 has no net
// and version 2 always has one. The duel came with version 3, and the width and policy with 4.
#include <algorithm>
#include <optional>
#include <set>
#include <span>

#include "absl/strings/str_join.h"
#include "base/decode.h"
#include "base/refusal.h"
#include "base/stable_hash.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "eval/net/row_text.h"
#include "eval/weights.h"

namespace quatro {
namespace {

constexpr std::string_view kMagic = "quatro-weights";
constexpr int kVersion = 4;

using Words = std::span<const std::string_view>;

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

// So that spacing and comments make no difference.
void AddWords(Words words, StableHash& hash) {
  for (const std::string_view word : words) {
    for (const std::string_view part : SplitWords(word)) hash.Add(part);
    hash.Add(" ");
  }
}

// Takes a file's lines one by one.
class WeightsReader {
 public:
  absl::Status Take(Words words) {
    if (!open_) return Open(words);
    if (words[0] == "end") return Close();
    if (seen_.contains("checksum")) return Refusal("expected 'end' after the checksum");
    if (version_ >= 2 && words[0] == "checksum") return TakeChecksum(words);
    AddWords(words, hash_);
    if (version_ >= 2 && words[0] == "net") return TakeNetRow(words);
    if (version_ >= 4 && words[0] == "width") return TakeWidth(words);
    if (version_ >= 4 && words[0] == "policy") return TakePolicyRow(words);
    if (version_ >= 3 && words[0] == "duel") return TakeDuel(words);
    if (words[0] == "variant") return TakeVariant(words);
    if (words[0] == "scale") return TakeScale(words);
    return TakeRow(words);
  }

  bool is_complete() const { return !open_ && !read_.empty(); }
  std::vector<Weights>& read() { return read_; }

 private:
  bool has_net() const { return read_.back().net.has_value(); }

  absl::Status Open(Words words) {
    if (words.size() != 2 || words[0] != kMagic) {
      return Refusal("expected '%s %d' but found %s: this is not a weights file", kMagic, kVersion,
                     Quoted(words[0]));
    }
    version_ = ParseInteger(words[1]).value_or(0);
    if (version_ < 1 || version_ > kVersion) {
      return Refusal("the format's version is %s, and this release reads 1 to %d", Quoted(words[1]),
                     kVersion);
    }
    read_.emplace_back();
    if (version_ == 2) StartNet({});
    hash_ = {};
    AddWords(words, hash_);
    seen_.clear();
    open_ = true;
    return absl::OkStatus();
  }

  absl::Status Close() {
    open_ = false;
    for (const char* needed : {"variant", "scale"}) {
      if (!seen_.contains(needed)) return Refusal("'%s' is missing before 'end'", needed);
    }
    if ((has_net() || read_.back().policy) && !seen_.contains("checksum"))
      return Refusal("'checksum' is missing before 'end'");
    // A whole term may be newer than the file, but material is not, and no term comes in part.
    for (const TermShape& shape : kTerms) {
      int given = 0;
      for (int row = 0; row < shape.rows; ++row) given += seen_.count(shape.RowName(row));
      if (given == 0 && &shape != &ShapeOf(Term::kMaterial)) continue;
      for (int row = 0; row < shape.rows; ++row) {
        if (seen_.contains(shape.RowName(row))) continue;
        return Refusal("'%s' is missing before 'end'", shape.RowName(row));
      }
    }
    if (!seen_.contains(ShapeOf(Term::kMopUp).RowName(0))) BorrowMopUp(read_.back());
    return read_.back().is_duel ? AttachDuel() : absl::OkStatus();
  }

  absl::Status AttachDuel() {
    Weights duel = std::move(read_.back());
    read_.pop_back();
    if (ScoresPoints(duel.variant)) return Refusal("%s has no duels", VariantName(duel.variant));
    if (read_.empty() || read_.back().variant != duel.variant || read_.back().duel != nullptr) {
      return Refusal("a duel's weights must come once, straight after the others of %s",
                     VariantName(duel.variant));
    }
    read_.back() = read_.back().WithDuel(std::move(duel));
    return absl::OkStatus();
  }

  absl::Status TakeDuel(Words words) {
    if (words.size() > 1 || !seen_.empty())
      return Refusal("'duel' must stand alone, before 'variant'");
    read_.back().is_duel = true;
    return Note("duel");
  }

  absl::Status Note(const std::string& name) {
    return seen_.insert(name).second ? absl::OkStatus() : Refusal("'%s' is given twice", name);
  }

  absl::Status TakeVariant(Words words) {
    ASSIGN_OR_RETURN(const Variant variant, ParseVariant(words.size() == 2 ? words[1] : ""));
    const auto same = [&](const Weights& earlier) { return earlier.variant == variant; };
    if (!read_.back().is_duel && std::any_of(read_.begin(), read_.end() - 1, same)) {
      return Refusal("%s is given twice", VariantName(variant));
    }
    read_.back().variant = variant;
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

  absl::Status TakeChecksum(Words words) {
    if (words.size() == 2 && words[1] == hash_.ToString()) return Note("checksum");
    return Refusal("the file is damaged or was edited: its words have the checksum %s",
                   hash_.ToString());
  }

  void StartNet(NetLayout layout) { net_rows_ = read_.back().net.emplace(layout).Rows(); }

  absl::Status TakeWidth(Words words) {
    const int64_t width = words.size() == 2 ? ParseInteger(words[1]).value_or(0) : 0;
    if (std::ranges::count(kNetWidths, width) == 0) {
      return Refusal("'width' needs one of the numbers %s", absl::StrJoin(kNetWidths, ", "));
    }
    if (has_net()) return Refusal("'width' must come once, before the net");
    StartNet({static_cast<int>(width)});
    return absl::OkStatus();
  }

  absl::Status TakeNetRow(Words words) {
    if (!has_net()) StartNet({});
    return TakeOneOf(net_rows_, words, read_.back().net->values);
  }

  absl::Status TakePolicyRow(Words words) {
    std::optional<PolicyNet>& policy = read_.back().policy;
    if (read_.back().is_duel) return Refusal("a duel's weights have no policy of their own");
    return TakeOneOf(policy_rows_, words, (policy ? *policy : policy.emplace()).values);
  }

  absl::Status TakeOneOf(const NetRows& rows, Words line, std::span<int16_t> values) {
    ASSIGN_OR_RETURN(const std::string name, ReadNetRow(line, rows, values));
    return Note(name);
  }

  absl::Status TakeRow(Words words) {
    const auto shape = std::find_if(kTerms.begin(), kTerms.end(),
                                    [&](const TermShape& term) { return term.name == words[0]; });
    if (shape == kTerms.end()) return Refusal("unknown term %s", Quoted(words[0]));
    int row = 0;
    if (shape->rows > 1) {
      const std::string_view kind = words.size() > 1 ? words[1] : "";
      while (row < shape->rows && KindName(static_cast<Kind>(row)) != kind) ++row;
      if (row == shape->rows) return Refusal("%s is not a kind of piece", Quoted(kind));
    }
    const Words numbers = words.subspan(shape->rows > 1 ? 2 : 1);
    const std::string name = shape->RowName(row);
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
  NetRows net_rows_;
  NetRows policy_rows_ = PolicyNet::Rows();
  std::set<std::string> seen_;
  StableHash hash_;
  int64_t version_ = 0;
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

absl::StatusOr<std::vector<Weights>> ReadWeightsFile(const std::string& path) {
  ASSIGN_OR_RETURN(const std::string text, ReadTextFile(path, kMostWeightsMebibytes));
  absl::StatusOr<std::vector<Weights>> all = ReadWeights(text);
  return all.ok() ? std::move(all) : Refusal("%s, %s", path, all.status().message());
}

std::string WriteWeights(const Weights& weights) {
  std::string text =
      absl::StrFormat("%s %d\n%svariant %s\nscale %d\n", kMagic, kVersion,
                      weights.is_duel ? "duel\n" : "", VariantName(weights.variant), weights.scale);
  const Tapered* weight = weights.values.data();
  for (const TermShape& shape : kTerms) {
    text += '\n';
    for (int row = 0; row < shape.rows; ++row) {
      text += shape.RowName(row);
      for (int column = 0; column < shape.columns; ++column, ++weight) {
        absl::StrAppendFormat(&text, " %d/%d", weight->opening, weight->ending);
      }
      text += '\n';
    }
  }
  if (const std::optional<Net>& net = weights.net) {
    absl::StrAppendFormat(&text, "\nwidth %d%s", net->width,
                          WriteNetRows("net", net->Rows(), net->values));
  }
  if (weights.policy) text += WriteNetRows("policy", PolicyNet::Rows(), weights.policy->values);
  if (weights.net || weights.policy) {
    StableHash hash;
    AddWords(SplitWords(text), hash);
    text += "\nchecksum " + hash.ToString();
  }
  text += "\nend\n";
  return weights.duel != nullptr ? text + "\n" + WriteWeights(*weights.duel) : text;
}

}  // namespace quatro
