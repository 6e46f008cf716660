#pragma once

#include <filesystem>
#include <string_view>

namespace maximin::judge {

/// A new private directory under TMPDIR, removed with all that is in it.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  /// Absolute, and through no link.
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  /// Makes the file `name` in it.
  void write(std::string_view name, std::string_view content) const;

 private:
  std::filesystem::path path_;
};

}  // namespace maximin::judge
