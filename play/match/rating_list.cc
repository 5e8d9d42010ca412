#include "play/match/rating_list.h"

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "play/match/journal/journal_reader.h"
#include "play/match/pgn/pgn_file.h"
#include "play/match/results/figures.h"
#include "play/match/results/report_files.h"
#include "play/match/results/text_report.h"

namespace quatro {
namespace {

// What tells one run from another. Each shard draws a match id of its own.
RunSettings RunIdentity(const JournalHeader& header) {
  if (!header.settings.shard) return {{"match", header.match_id}};
  return header.run;
}

// All that decides how an engine plays, but not where its program lay.
RunSettings EngineSettings(const JournalHeader& header, size_t engine) {
  const std::string prefix = absl::StrFormat("engine %d ", engine + 1);
  RunSettings own;
  for (auto setting = header.run.lower_bound(prefix);
       setting != header.run.end() && setting->first.starts_with(prefix); ++setting) {
    own[setting->first.substr(prefix.size())] = setting->second;
  }
  for (const char* key : {"cmd", "dir", "timeout"}) own.erase(key);
  return own;
}

class RatingList {
 public:
  RatingList(const MatchSettings& wishes, std::ostream& warnings)
      : wishes_(wishes), warnings_(warnings) {}

  // These two need a journal to have been added.
  const Standings& standings() const { return standings_.value(); }
  std::string Describe() const {
    return absl::StrFormat("%s: %s from %s.\n", standings().rules_name(),
                           Counted(standings().games(), "game"), Counted(runs_.size(), "run"));
  }

  absl::Status Add(const std::string& path) {
    ASSIGN_OR_RETURN(JournalReader journal, JournalReader::Open(path));
    ASSIGN_OR_RETURN(StoredRun * found, FindRun(path, journal.header()));
    StoredRun& run = *found;
    MatchSettings settings = journal.header().settings;
    settings.TakeRecordSettings(wishes_);
    std::optional<PgnFile> pgn;
    if (!settings.pgn_path.empty()) {
      ASSIGN_OR_RETURN(pgn, PgnFile::Open(settings, journal.header().match_id));
    }
    int repeats = 0;
    const absl::StatusOr<JournalBody> body =
        journal.ReadGames([&](const MatchGame& game, size_t /*offset*/) {
          if (run.ids.insert(game.id).second) {
            standings_->Add(game, run.number);
            if (pgn) pgn->Expect(game);
          } else {
            ++repeats;
          }
          return absl::OkStatus();
        });
    if (repeats > 0) {
      warnings_ << "warning: " << path << " is of the same run as " << run.path << "; skipped "
                << Counted(repeats, "game") << " counted already\n";
    }
    RETURN_IF_ERROR(body.status());
    // The run may be going on, so a record that the journal lacks is left where it is.
    return pgn ? pgn->Mend(/*last_id=*/0, warnings_) : absl::OkStatus();
  }

 private:
  struct StoredRun {
    size_t number = 0;
    std::string path;  // Of its first journal.
    RunSettings settings;
    std::set<int> ids;
  };

  struct Sighting {
    std::string path;
    RunSettings settings;
  };

  absl::StatusOr<StoredRun*> FindRun(const std::string& path, const JournalHeader& header) {
    const auto [found, is_new] = runs_.try_emplace(RunIdentity(header));
    StoredRun& run = found->second;
    if (!is_new) {
      if (run.settings == header.run) return &run;
      return Refusal("%s has the match id of %s, but other settings", path, run.path);
    }
    run = {.path = path, .settings = header.run};
    if (!standings_) {
      standings_.emplace(header.settings);
    } else if (header.settings.RulesName() == standings_->rules_name()) {
      run.number = standings_->AddRun(header.settings);
    } else {
      return Refusal("%s is of %s, but the journals before it are of %s", path,
                     header.settings.RulesName(), standings_->rules_name());
    }
    CompareEngines(path, header);
    return &run;
  }

  void CompareEngines(const std::string& path, const JournalHeader& header) {
    for (size_t engine = 0; engine < header.settings.entrants.size(); ++engine) {
      const std::string& name = header.settings.entrants[engine].name;
      const Sighting now = {path, EngineSettings(header, engine)};
      const Sighting& first = engines_.try_emplace(name, now).first->second;
      for (const auto& [key, was, is] : Differences(first.settings, now.settings)) {
        warnings_ << absl::StrFormat(
            "warning: %s is rated as one engine, but its %s is %s in %s and %s in %s\n",
            Quoted(name), Printable(key), was, first.path, is, path);
      }
    }
  }

  const MatchSettings& wishes_;
  std::ostream& warnings_;
  std::optional<Standings> standings_;
  std::map<RunSettings, StoredRun> runs_;
  std::map<std::string, Sighting> engines_;  // By name.
};

}  // namespace

absl::Status ShowRatingList(std::span<const std::string> journal_paths, const MatchSettings& wishes,
                            std::ostream& out, std::ostream& warnings) {
  RatingList list(wishes, warnings);
  for (const std::string& path : journal_paths) {
    RETURN_IF_ERROR(list.Add(path));
  }
  const Standings& standings = list.standings();
  absl::Status reported = ReportFiles(wishes, standings).WriteFinal();
  out << list.Describe() << '\n' << RatingTable(standings) << '\n' << DetailTables(standings);
  return reported;
}

}  // namespace quatro
