#pragma once

#include <filesystem>
#include <memory>

#include "maximin/cards/catalog.hpp"

namespace maximin::cards {

/// `$XDG_DATA_HOME/maximin/cards.sqlite`, or the same under `~/.local/share`. Empty if neither variable is set.
[[nodiscard]] std::filesystem::path default_store_path();

/// The imported cards. The file is opened on first use, and is neither created nor changed; what is imported later is
/// seen at once. A look-up never waits for an import. It throws `InputError` if the file is damaged, of a later schema,
/// or locked by another program.
class Store final : public Catalog {
 public:
  explicit Store(std::filesystem::path file = default_store_path());
  ~Store() override;

 private:
  std::shared_ptr<FaceIndex> index() override;

  class OpenFile;
  std::filesystem::path file_;
  std::shared_ptr<OpenFile> open_;
};

}  // namespace maximin::cards
