#include "solve_gate.hpp"

#include <algorithm>
#include <ctime>

namespace maximin::server {
namespace {

std::chrono::nanoseconds thread_time() {
  timespec time{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

}  // namespace

void SolveGate::leave(Lane lane) {
  ++free_[lane].places;
  place_freed_[lane].notify_one();
}

SolveGate::Pass::Pass(SolveGate& gate, Lane lane) : gate_(&gate), lane_(lane), start_(thread_time()) {
  std::unique_lock lock(gate.mutex_);
  gate.place_freed_[lane].wait(lock, [&] { return gate.free_[lane].places > 0; });
  --gate.free_[lane].places;
}

SolveGate::Pass::~Pass() {
  const std::lock_guard lock(gate_->mutex_);
  gate_->free_[slow].memory += reserved_;
  gate_->leave(lane_);
}

bool SolveGate::Pass::may_go_on() {
  if (refusal_ != Refusal::none) return false;
  return lane_ == slow || thread_time() - start_ < gate_->shares_[lane_].time || move_on();
}

std::size_t SolveGate::Pass::ask_for_memory(std::size_t bytes) {
  const Shares& shares = gate_->shares_;
  if (bytes > shares[slow].memory && refusal_ == Refusal::none) refusal_ = Refusal::too_large;
  while (lane_ != slow && bytes > shares[lane_].memory && refusal_ == Refusal::none) move_on();
  if (lane_ != slow) return shares[lane_].memory;
  if (refusal_ != Refusal::none || bytes <= reserved_) return reserved_;

  const std::lock_guard lock(gate_->mutex_);
  std::size_t& left = gate_->free_[slow].memory;
  if (bytes - reserved_ > left) {
    refusal_ = Refusal::slow_is_full;
    return reserved_;
  }
  // Somewhat more than is wanted, so that not every small block takes the lock.
  const std::size_t taken = std::min(left, bytes - reserved_ + shares[quick].memory);
  left -= taken;
  return reserved_ += taken;
}

bool SolveGate::Pass::move_on() {
  const Lane next = lane_ == quick ? middle : slow;
  // What it holds already must fit there too.
  const std::size_t brought = next == slow ? gate_->shares_[middle].memory : 0;
  const std::lock_guard lock(gate_->mutex_);
  Share& room = gate_->free_[next];
  if (room.places == 0 || room.memory < brought) {
    refusal_ = next == middle ? Refusal::middle_is_full : Refusal::slow_is_full;
    return false;
  }
  --room.places;
  room.memory -= brought;
  reserved_ = brought;
  gate_->leave(lane_);
  lane_ = next;
  return true;
}

}  // namespace maximin::server
