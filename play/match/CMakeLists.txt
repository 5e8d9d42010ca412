find_package(nlohmann_json REQUIRED)

quatro_library(quatro_match
  SOURCES
    blame.cc compliance.cc engine_log.cc engine_pool.cc match.cc match_store.cc merge.cc
    output_check.cc rating_list.cc
    flags/entrants.cc flags/flag_groups.cc flags/flag_values.cc flags/flags.cc flags/help.cc
    flags/setting_flags.cc
    journal/fingerprint.cc journal/game_check.cc journal/journal.cc journal/journal_header.cc
    journal/journal_json.cc journal/journal_lines.cc journal/journal_reader.cc journal/shard_journal.cc
    pgn/match_record.cc pgn/pgn_file.cc pgn/record_spans.cc
    results/charts.cc results/csv_report.cc results/display.cc results/figures.cc
    results/html_report.cc results/report_files.cc results/standings.cc results/text_report.cc
  LIBRARIES quatro_play quatro_stats absl::time nlohmann_json::nlohmann_json)

quatro_program(quatro-match SOURCES main.cc LIBRARIES quatro_match)
