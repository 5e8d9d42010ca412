#include "gui/native/token.h"

#include <cstdlib>
#include <random>
#include <system_error>

#include "absl/strings/str_format.h"
#include "base/decode.h"
#include "base/os/output_file.h"
#include "base/os/privacy.h"
#include "base/status_macros.h"
#include "base/text.h"

namespace quatro::gui {

absl::StatusOr<std::string> FindToken(const std::filesystem::path& secret_folder) {
  constexpr size_t kDigits = 48;
  std::error_code shown_by_next;
  create_directory(secret_folder, shown_by_next);
  RETURN_IF_ERROR(MakePrivate(secret_folder));
  const char* given = std::getenv("QUATRO_TOKEN");
  if (given != nullptr && *given != '\0') return given;

  const std::string path = (secret_folder / "token").string();
  std::string token(Trim(ReadTextFile(path, /*most_mebibytes=*/1).value_or("")));
  if (token.size() == kDigits) return token;
  token.clear();
  for (std::random_device random; token.size() < kDigits;) {
    absl::StrAppendFormat(&token, "%08x", random());
  }
  RETURN_IF_ERROR(ReplaceFile(path, token + '\n'));
  return token;
}

bool IsToken(std::string_view guess, std::string_view token) {
  if (guess.size() != token.size()) return false;
  int differences = 0;
  for (size_t at = 0; at < token.size(); ++at) differences |= guess[at] ^ token[at];
  return differences == 0;
}

}  // namespace quatro::gui
