#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "board/script.hpp"
#include "entry/entry.hpp"

namespace maximin::combat::notation {

/// Builds a `Script` statement by statement, and keeps track of the group that entries go to. Each `place` is where an
/// error is reported.
class ScriptWriter {
 public:
  [[nodiscard]] Script& script() { return script_; }
  [[nodiscard]] Group& group() { return script_.groups[current_]; }
  [[nodiscard]] std::size_t group_index() const { return current_; }
  /// The last entry, if it is in the current group.
  [[nodiscard]] Mention* last_mention();
  /// Whether `vs` has parted the sides and the second has begun.
  [[nodiscard]] bool both_listed() const;

  void add(Mention mention, const Scanner& place);
  /// Says `entry`, which has no body, of the entries before it that the word at `place` means.
  void amend(const Entry& entry, const Scanner& place);

  /// `vs`: what follows is the other side's.
  void turn(const Scanner& place);
  /// What follows belongs to `group`. If it `lasts`, it goes on after the sentence whatever it holds.
  void open(Group group, bool lasts, const Scanner& place);
  /// "my": what follows is that person's, and stays in this group if it may.
  void claim(Person person, const Scanner& place);
  /// "are attacking": the entries since the last verb, or only the last of them, do as `group` says. Returns them.
  std::vector<Mention*> conclude(const Group& group, bool only_last, const Scanner& place);
  /// Makes the last entry the only one of `group`.
  void move_last_mention(Group group, const Scanner& place);
  /// A hand, a remark on lands or a stated block ends with its sentence, and the list before it goes on.
  void end_sentence();

 private:
  [[nodiscard]] std::size_t root_of(std::size_t group) const;
  void push(Group group, const Scanner& place);
  void move(Mention& mention, std::size_t group);
  [[nodiscard]] std::size_t entries_meant(const Scanner& word) const;
  void split_off(int count, bool taps_the_rest, const Scanner& place);

  Script script_;
  std::size_t current_ = 0;
  /// The last group of the battlefield that held a creature or had a heading.
  std::size_t main_ = 0;
  bool lasts_ = true;
  int sentence_ = 0;
  /// The first mention that no verb has spoken of.
  std::size_t run_ = 0;
  /// The mention from which "one of them" picks.
  std::size_t whole_ = 0;
};

}  // namespace maximin::combat::notation
