// What a page may ask for. No request names a program or a file: engines go by their number, and
// games arrive as text.
#pragma once

#include <map>
#include <string>

#include "absl/status/statusor.h"
#include "gui/core/session.h"

namespace quatro::gui {

struct ApiRequest {
  bool is_post = false;
  std::string route;  // What follows "/api/".
  std::map<std::string, std::string> query;
  std::string body;
};

struct ApiReply {
  std::string body;
  std::string content_type = "application/json";
};

// Fails with kNotFound for an unknown route. Any other error is a message for the user.
absl::StatusOr<ApiReply> Answer(Session& session, const ApiRequest& request);

}  // namespace quatro::gui
