#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/cards/face.hpp"
#include "maximin/combat/card_source.hpp"

namespace maximin::cards {

/// `$XDG_DATA_HOME/maximin/cards.sqlite`, or the same under `~/.local/share`. Empty if neither variable is set.
[[nodiscard]] std::filesystem::path default_store_path();

/// The imported cards. The file is opened on first use and never created; what is imported later is seen at once.
///
/// Many threads may share one. Each look-up throws `InputError` if the file is damaged or of a later schema.
class Store final : public combat::CardSource {
 public:
  explicit Store(std::filesystem::path file = default_store_path());
  ~Store() override;

  /// Takes either face, both (`Front // Back`), or a plural. Empty if creatures that differ share the name.
  /// O(log cards).
  [[nodiscard]] std::shared_ptr<const combat::Card> find(std::string_view name) override;
  /// O(cards).
  [[nodiscard]] std::vector<std::string> suggest(std::string_view name) override;
  [[nodiscard]] std::optional<std::string> why_missing(std::string_view name) override;

  /// Up to `limit` names of creatures that start with `prefix`, in order, then those with a later word that does.
  /// Case, accents and punctuation play no part. O(cards) at worst.
  [[nodiscard]] std::vector<std::string> complete(std::string_view prefix, std::size_t limit);

  /// The faces that `name` stands for, creatures or not. Several if cards that differ share it. O(log cards).
  [[nodiscard]] std::vector<Face> faces(std::string_view name);

 private:
  class Connection;
  std::unique_ptr<Connection> connection_;
};

}  // namespace maximin::cards
