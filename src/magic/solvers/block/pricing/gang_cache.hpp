#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "block/model/gang.hpp"
#include "block/model/model.hpp"

namespace maximin::combat {

/// The gangs appraised so far for one goal, so that none is appraised twice.
class GangCache {
 public:
  /// `model` and `goal` must outlive the calls below.
  void reset(Model& model, const Objective& goal);

  /// Stores a gang that `find` will never be asked for.
  int add(int attacker, std::span<const Member> members, const Appraisal& appraisal) {
    notes_.push_back({0, appraisal.doomed, false});
    return gangs_.add(attacker, members, appraisal.tally);
  }

  /// The index of this gang, which is appraised if it is new; -1 if the budget ran out. The members' order counts.
  [[nodiscard]] int find(int attacker, std::span<const Member> members, Budget& budget);

  [[nodiscard]] const GangList& gangs() const { return gangs_; }
  [[nodiscard]] bool doomed(int index) const { return notes_[index].doomed; }
  /// Whether the gang was already put to the program, or found not worth it.
  [[nodiscard]] bool offered(int index) const { return notes_[index].offered; }
  void mark_offered(int index) { notes_[index].offered = true; }

 private:
  struct Note {
    std::uint32_t hash = 0;
    bool doomed = false;
    bool offered = false;
  };

  void grow();

  Model* model_ = nullptr;
  const Objective* goal_ = nullptr;
  GangList gangs_;
  std::vector<Note> notes_;
  /// Open addressing over indices into `gangs_`, which holds the keys: no allocation for an entry, none to clear.
  std::vector<int> slots_;
  std::size_t filled_ = 0;
};

}  // namespace maximin::combat
