#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "maximin/combat/creature.hpp"
#include "scan/scanner.hpp"

namespace maximin::combat::notation {

/// A longer label is too long to type; its creature goes by its index.
inline constexpr int most_label_tokens = 40;

/// Some creatures of a side, as the text names them.
struct Selection {
  Scanner place;
  std::string typed;
  /// The index itself, or else the key of the name.
  std::optional<int> index;
  std::string key;
  /// Empty for "all".
  std::optional<int> count = 1;
};

/// The names by which the creatures of one side may be called in a move, and which of them are spoken for.
class NameIndex {
 public:
  /// `side` and `role`, such as "blocker", must outlive it.
  NameIndex(const std::vector<Creature>& side, std::string_view role, int first_index);

  [[nodiscard]] int size() const { return static_cast<int>(creatures_.size()); }

  std::optional<Selection> read(Scanner& in) const;
  Selection expect(Scanner& in) const;

  /// If `selection` can be only one creature, keeps that one from being picked for another selection.
  void reserve(const Selection& selection);
  /// The creatures meant. Of several equal ones, they are the first that are neither reserved nor picked before.
  std::vector<int> pick(const Selection& selection);
  /// Whether one of several has been picked by this name.
  [[nodiscard]] bool was_picked(const Selection& selection) const;
  [[noreturn]] void refuse_as_ambiguous(const Selection& selection) const;

 private:
  struct Name {
    /// A name belongs to those who bear it with the lowest rank.
    int rank = 0;
    std::vector<int> bearers;
    /// Whether it makes no difference which of them is meant.
    bool alike = true;
    /// The first bearer that `pick` has not passed.
    std::size_t next = 0;
  };

  void enrol(const std::string& text, int index, int rank);
  bool read_name(Scanner& in, Selection& selection) const;
  [[nodiscard]] std::optional<int> only(const Selection& selection) const;

  std::vector<const Creature*> creatures_;
  std::vector<std::string> labels_;
  std::string_view role_;
  int first_index_;
  std::unordered_map<std::string, Name> names_;
  std::vector<bool> taken_;
};

}  // namespace maximin::combat::notation
