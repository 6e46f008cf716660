#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "block/model/gang.hpp"
#include "block/model/model.hpp"

namespace maximin::combat {

/// The gangs appraised so far for one goal, so that none is appraised twice.
class GangCache {
 public:
  /// The most groups of one kind of attacker that `offer_to` tells apart.
  static constexpr int most_groups = 32;

  /// `model` and `goal` must outlive the calls below.
  void reset(Model& model, const Objective& goal);

  /// Stores a gang that `find` will never be asked for.
  int add(int attacker, std::span<const Member> members, const Appraisal& appraisal) {
    notes_.push_back({.doomed = appraisal.doomed});
    return gangs_.add(attacker, members, appraisal.tally);
  }

  /// The index of this gang, which is appraised if it is new; -1 if the budget ran out. The members' order counts.
  [[nodiscard]] int find(int attacker, std::span<const Member> members, Budget& budget);

  /// Keeps only the first gangs, so many, which must all have come from `add`.
  void truncate(int size);

  [[nodiscard]] const GangList& gangs() const { return gangs_; }
  /// The last `most` gangs on this attacker that `find` has appraised.
  [[nodiscard]] std::span<const int> recent(int attacker, std::size_t most) const {
    if (attacker >= std::ssize(by_attacker_)) return {};
    return std::span(by_attacker_[attacker]).last(std::min(most, by_attacker_[attacker].size()));
  }
  /// Whether the gang kills its attacker, whatever that does.
  [[nodiscard]] bool doomed(int index) const { return notes_[index].doomed; }
  /// Whether it makes a *counted kill*: it kills an attacker that has no first strike. Only then is the kill a matter
  /// of the blockers' power alone, so that pricing can keep to a decision about it.
  [[nodiscard]] bool kills(int index) const {
    return doomed(index) && !model_->kinds().attacker(gangs_[index].attacker).has(strikes_first);
  }

  /// Notes that the gang is put to the group with this ordinal. False if it has been since `forget_offers`.
  [[nodiscard]] bool offer_to(int index, int ordinal) {
    Note& note = notes_[index];
    if (std::exchange(note.age, age_) != age_) note.offered = 0;
    const std::uint32_t bit = 1U << ordinal;
    return (std::exchange(note.offered, note.offered | bit) & bit) == 0;
  }
  void forget_offers() { ++age_; }

 private:
  struct Note {
    std::uint32_t hash = 0;
    bool doomed = false;
    /// The groups that it was offered to, one bit each, if `age` is the cache's.
    std::uint32_t offered = 0;
    std::uint64_t age = 0;
  };

  void grow();

  Model* model_ = nullptr;
  const Objective* goal_ = nullptr;
  GangList gangs_;
  std::vector<Note> notes_;
  std::vector<std::vector<int>> by_attacker_;
  /// Open addressing over indices into `gangs_`, which holds the keys: no allocation for an entry, none to clear.
  std::vector<int> slots_;
  std::size_t filled_ = 0;
  std::uint64_t age_ = 0;
};

}  // namespace maximin::combat
