#include "play/match/match_openings.h"

#include <optional>
#include <string>
#include <utility>

#include "play/book_file.h"
#include "play/match/journal/fingerprint.h"
#include "play/match/journal/journal_reader.h"
#include "play/shards/shard_set.h"

namespace quatro {
namespace {

// The first release ran a book's lines of moves on into one game, and its journals go on so.
std::optional<Openings> EarlierReading(const MatchSettings& settings, const Openings& openings) {
  const std::string& file = settings.openings.file;
  if (!CheckPlainFile(file).ok() || !CheckPlainFile(settings.journal_path).ok())
    return std::nullopt;
  const absl::StatusOr<JournalReader> journal = JournalReader::Open(settings.journal_path);
  if (!journal.ok()) return std::nullopt;
  const auto was_begun_with = [&](const Openings& candidate) {
    const RunSettings& run = journal->header().run;
    return run.contains("openings book") &&
           run.at("openings book") == '"' + BookFingerprint(candidate) + '"';
  };
  Book book(settings.variant, settings.house_rules);
  if (was_begun_with(openings) || !ReadRecordBook(file, settings.openings.plies, book).ok()) {
    return std::nullopt;
  }
  absl::StatusOr<Openings> earlier =
      Openings::Of(std::move(book), settings.openings, settings.seed);
  if (!earlier.ok() || !was_begun_with(*earlier)) return std::nullopt;
  return *std::move(earlier);
}

}  // namespace

absl::StatusOr<Openings> LoadMatchOpenings(const MatchSettings& settings, std::ostream& warnings) {
  absl::StatusOr<Openings> openings =
      Openings::Load(settings.openings, settings.variant, settings.seed, settings.house_rules);
  if (!openings.ok()) return openings;
  if (std::optional<Openings> earlier = EarlierReading(settings, *openings)) {
    warnings << "warning: the book's lines run on as one game, as they did when this journal was "
                "begun; a new journal takes an opening from each\n";
    return *std::move(earlier);
  }
  if (const Book& book = openings->book(); book.size() == 1 && !book.moves(0).empty()) {
    warnings << "warning: the book is read as one opening, of " << book.moves(0).size()
             << " plies; if it has one on each line, begin each with `1.`\n";
  }
  return openings;
}

}  // namespace quatro
