// A record's tags, as they were read.
#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "records/notation.h"
#include "records/record.h"

namespace quatro {

inline constexpr std::string_view kVersionTag = "QuatroPGN";
inline constexpr std::string_view kRulesTag = "RuleVariants";
inline constexpr std::string_view kHouseRulesTag = "HouseRules";
// Version 2 added house rules, and version 3 the games that are scored by points.
inline constexpr int kPgnVersion = 3;
// Other games stay in the version that an older release can read.
constexpr int PgnVersionFor(Variant variant) { return ScoresPoints(variant) ? 3 : 2; }

struct TagLine {
  Tag tag;
  int line = 0;

  // An error that starts with the line and the tag's name.
  absl::Status Fault(const std::string& cause) const;
};

// In any letter case.
bool IsOneOf(std::string_view word, std::initializer_list<std::string_view> words);

// The last tag of that name, in any letter case, or null.
const TagLine* FindTagLine(std::span<const TagLine> tags, std::string_view name);

// True for the tags that a record may be written with, whether or not it was read with them.
bool IsStandardTag(std::string_view name);

// True for the tags that a record writes from what it holds, and so does not list among its tags.
bool IsOwnTag(Variant variant, std::string_view name);

// Gives the record its players, its result and its other tags. A result that cannot be read, or
// that is not the one which the record has from its moves, is an error.
absl::Status ApplyTags(std::span<const TagLine> tags, RecordFormat format, GameRecord& record);

}  // namespace quatro
