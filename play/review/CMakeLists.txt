find_package(nlohmann_json REQUIRED)

quatro_library(quatro_review
  SOURCES annotation.cc appraisal.cc review.cc summary.cc
  LIBRARIES quatro_client quatro_records)

quatro_program(quatro-analyse
  SOURCES json_report.cc main.cc
  LIBRARIES quatro_flags quatro_review nlohmann_json::nlohmann_json)
