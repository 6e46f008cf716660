#pragma once

#include <string>
#include <vector>

#include "maximin/combat/event.hpp"
#include "maximin/combat/explain.hpp"

/// Blocks and fights in words.
namespace maximin::cli {

/// What to call the creatures of both sides. Equal creatures go by one name, so that they can be counted: `3x 1/1`.
class Cast {
 public:
  Cast(const std::vector<combat::Creature>& attackers, const std::vector<combat::Creature>& defenders);

  [[nodiscard]] std::string attacker(int index) const { return attackers({index}).front(); }
  [[nodiscard]] std::string defender(int index) const { return defenders({index}).front(); }
  /// Each name once, with its count if that is more than one.
  [[nodiscard]] std::vector<std::string> attackers(const std::vector<int>& indices) const;
  [[nodiscard]] std::vector<std::string> defenders(const std::vector<int>& indices) const;

 private:
  std::vector<std::string> attackers_;
  std::vector<std::string> defenders_;
};

/// On one line: `1/4 and 1/1 block 2/2; 0/1 blocks 3/3`, or `no block`.
[[nodiscard]] std::string block_in_words(const combat::Block& block, const Cast& cast);

/// `3/4 and 2x 2/2`, or `stay home`.
[[nodiscard]] std::string attack_in_words(const std::vector<int>& attack, const Cast& cast);

/// Tells each event with its cause, under the names of the steps. Equal sentences in a row are counted.
void print_events(const std::vector<combat::Event>& events);

/// A table with a row for each fight: who blocks, who dies, and the damage let through. Equal fights share a row.
void print_fights(const std::vector<combat::Fight>& fights, const Cast& cast);

}  // namespace maximin::cli
