#include "base/os/privacy.h"

#include <system_error>

#include "base/os/windows/api.h"
#include "base/refusal.h"
// It needs windows.h first.
#include <sddl.h>

namespace quatro {

absl::Status MakePrivate(const std::filesystem::path& path) {
  // Full access for the owner and the system, which new files inherit, and nothing from above.
  constexpr const wchar_t* kAccess = L"D:P(A;OICI;FA;;;OW)(A;OICI;FA;;;SY)";
  PSECURITY_DESCRIPTOR access = nullptr;
  const bool done = ConvertStringSecurityDescriptorToSecurityDescriptorW(kAccess, SDDL_REVISION_1,
                                                                         &access, nullptr) &&
                    SetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, access);
  const std::error_code error = LastSystemError();
  LocalFree(access);
  if (!done) return Refusal("cannot make %s private: %s", path.string(), error.message());
  return absl::OkStatus();
}

// Windows shows a command line only to its owner and to administrators.
absl::StatusOr<std::string> PrivateLink(const std::string& url,
                                        const std::filesystem::path& /*private_folder*/) {
  return url;
}

}  // namespace quatro
