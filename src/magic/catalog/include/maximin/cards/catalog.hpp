#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/cards/face.hpp"
#include "maximin/combat/card_source.hpp"

namespace maximin::cards {

class FaceIndex;

/// Real cards, kept as they are printed and read when they are looked up. Many threads may share one.
///
/// A name is that of a face, of both faces (`Front // Back`), or a plural. Look-ups are O(log cards) unless stated.
class Catalog : public combat::CardSource {
 public:
  ~Catalog() override;

  [[nodiscard]] std::shared_ptr<const combat::Card> find(std::string_view name) final;
  [[nodiscard]] std::shared_ptr<const combat::Card> find_creature(std::string_view name) final;
  [[nodiscard]] std::shared_ptr<const combat::Card> find_by_short_name(std::string_view name) final;
  [[nodiscard]] std::shared_ptr<const combat::Card> find_by_arena_id(int id) final;
  [[nodiscard]] std::shared_ptr<const combat::Card> find_second_half(std::string_view name) final;
  /// O(cards) at worst.
  [[nodiscard]] std::optional<std::vector<std::shared_ptr<const combat::Card>>> tricks_of_set(
      std::string_view code) final;
  /// O(cards).
  [[nodiscard]] std::vector<std::string> suggest(std::string_view name) final;
  [[nodiscard]] std::optional<std::string> why_missing(std::string_view name) final;

  /// Up to `limit` names that start with `prefix`, in order, then those with a later word that does. Case, accents and
  /// punctuation play no part. O(cards) at worst.
  [[nodiscard]] std::vector<std::string> complete(std::string_view prefix, std::size_t limit) final;

  /// The faces that `name` stands for in `find`. Several if cards that differ share it.
  [[nodiscard]] std::vector<Face> faces(std::string_view name);

  /// All the cards, in the form that `PackedCards` reads; no bytes if there are none. O(cards x log cards).
  [[nodiscard]] std::string packed();

 protected:
  Catalog();

 private:
  /// The faces as they are now, or null while there are none. It must be another object once they have changed. One
  /// thread calls it at a time.
  virtual std::shared_ptr<FaceIndex> index() = 0;

  template <class Question>
  auto ask(Question question);

  struct State;
  std::unique_ptr<State> state_;
};

/// A catalog in memory, for a program without files.
class PackedCards final : public Catalog {
 public:
  /// Takes what `Catalog::packed` gave. Throws `InputError` for anything else, or for a part of it. O(bytes).
  explicit PackedCards(std::string bytes);

 private:
  std::shared_ptr<FaceIndex> index() override { return index_; }

  std::shared_ptr<FaceIndex> index_;
};

}  // namespace maximin::cards
