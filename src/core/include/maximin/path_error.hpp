#pragma once

#include <string>
#include <string_view>

#include "maximin/error.hpp"

namespace maximin {

/// Input that is wrong in one field of a request. Its cause is the path, a colon and the reason.
class PathError : public InputError {
 public:
  PathError(std::string_view path, std::string_view reason, Location location = {})
      : InputError(std::string(path).append(path.empty() ? "" : ": ").append(reason), location), path_(path) {}

  /// As in `defenders[2].toughness`; empty for the request as a whole.
  [[nodiscard]] const std::string& path() const noexcept { return path_; }

 private:
  std::string path_;
};

}  // namespace maximin
