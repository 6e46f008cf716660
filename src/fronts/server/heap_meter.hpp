#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

namespace maximin::server {

/// While it lives, counts what its thread takes with `new` and has not given back. A search limits its own tables, but
/// not the request as read, the explanation or the reply; this bounds them all, whatever the question.
///
/// A program that links it has `operator new` replaced. A thread has one meter at a time.
class HeapMeter {
 public:
  /// `grant(bytes)` is asked when the thread wants to hold more than it was last granted. It returns how much the
  /// thread may hold, and must not allocate. If that is less than `bytes`, `new` throws `std::bad_alloc`.
  explicit HeapMeter(std::function<std::size_t(std::size_t)> grant);
  HeapMeter(const HeapMeter&) = delete;
  HeapMeter& operator=(const HeapMeter&) = delete;
  ~HeapMeter();

  /// For `operator new` and `operator delete`. O(1).
  [[nodiscard]] bool admits(std::size_t more_bytes);
  void count(std::int64_t bytes) { held_ += bytes; }

 private:
  std::function<std::size_t(std::size_t)> grant_;
  /// Below 0 if the thread has freed older blocks.
  std::int64_t held_ = 0;
  std::size_t granted_ = 0;
};

}  // namespace maximin::server
