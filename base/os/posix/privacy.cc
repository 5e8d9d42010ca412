#include "base/os/privacy.h"

#include <system_error>

#include "absl/strings/str_format.h"
#include "base/os/output_file.h"
#include "base/refusal.h"
#include "base/status_macros.h"

namespace quatro {

absl::Status MakePrivate(const std::filesystem::path& path) {
  using std::filesystem::perms;
  std::error_code error;
  permissions(path, perms::group_all | perms::others_all, std::filesystem::perm_options::remove,
              error);
  if (error) return Refusal("cannot make %s private: %s", path.string(), error.message());
  return absl::OkStatus();
}

absl::StatusOr<std::string> PrivateLink(const std::string& url,
                                        const std::filesystem::path& private_folder) {
  std::string path = absolute(private_folder / "open.html").string();
  RETURN_IF_ERROR(ReplaceFile(path, absl::StrFormat(R"(<!doctype html>
<meta http-equiv="refresh" content="0; url=%1$s">
<a href="%1$s">Continue</a>
)",
                                                    url)));
  return path;
}

}  // namespace quatro
