#pragma once

#include <array>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <mutex>

namespace maximin::server {

/// Shares out processors and memory in three lanes, so that large and hard requests cannot hold up easy ones.
///
/// Nobody knows beforehand which requests are hard. So each starts in the quick lane, and moves on when it has used up
/// that lane's time or memory. If the next lane is full it must stop, since to wait there would keep its place taken.
class SolveGate {
 public:
  enum Lane : std::uint8_t { quick, middle, slow };

  struct Share {
    int places = 0;
    /// In the slow lane for all places together, else for each.
    std::size_t memory = 0;
    /// Processor time of the solving thread, so that a busy machine does not make an easy board look hard.
    std::chrono::milliseconds time = std::chrono::hours(1'000'000);
  };
  using Shares = std::array<Share, 3>;

  /// Why a request must stop.
  enum class Refusal : std::uint8_t {
    none,
    /// It may wait for the middle lane, and start again.
    middle_is_full,
    /// Others have the slow lane's places or memory.
    slow_is_full,
    /// It needs more memory than the whole slow lane has.
    too_large,
  };

  /// A place in one of the lanes, held until it is destroyed. For the thread that made it. It never allocates.
  class Pass {
   public:
    /// Waits for a place in `lane`, which is not the slow one.
    Pass(SolveGate& gate, Lane lane);
    Pass(const Pass&) = delete;
    Pass& operator=(const Pass&) = delete;
    ~Pass();

    /// To be asked often while solving. Changes lane when the time has come; false if the solve must stop.
    [[nodiscard]] bool may_go_on();

    /// Changes lane if `bytes` need that. Returns how much the solve may hold, which is less if it must stop.
    [[nodiscard]] std::size_t ask_for_memory(std::size_t bytes);

    /// The first one stands.
    [[nodiscard]] Refusal refusal() const { return refusal_; }
    [[nodiscard]] Lane lane() const { return lane_; }

   private:
    bool move_on();

    SolveGate* gate_;
    Lane lane_;
    std::chrono::nanoseconds start_{};
    /// What it has taken of the slow lane's memory.
    std::size_t reserved_ = 0;
    Refusal refusal_ = Refusal::none;
  };

  explicit SolveGate(const Shares& shares) : shares_(shares), free_(shares) {}

 private:
  /// With the mutex held.
  void leave(Lane lane);

  Shares shares_;
  std::mutex mutex_;
  std::array<std::condition_variable, 3> place_freed_;
  Shares free_;
};

}  // namespace maximin::server
