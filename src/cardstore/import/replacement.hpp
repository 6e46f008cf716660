#pragma once

#include <dirent.h>

#include <filesystem>
#include <memory>

namespace maximin::cards {

/// Makes the folder of `store`, and throws `InputError` unless a `Replacement` could be put there.
void require_replaceable(const std::filesystem::path& store);

/// A copy of the store, to be changed and then renamed over it. So a reader never waits and never sees half a change,
/// and a process that is killed leaves the store whole. Failures are `InputError`s.
class Replacement {
 public:
  /// Waits for any other replacement of `store`, then copies it; without a store the copy is empty. O(store).
  explicit Replacement(const std::filesystem::path& store);
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  /// Throws away a copy that was not put in place.
  ~Replacement();

  [[nodiscard]] const std::filesystem::path& file() const { return copy_; }

  void put_in_place();

 private:
  void discard() noexcept;

  std::filesystem::path store_;
  std::filesystem::path copy_;
  /// Locked while this lives.
  std::unique_ptr<DIR, int (*)(DIR*)> folder_;
};

}  // namespace maximin::cards
