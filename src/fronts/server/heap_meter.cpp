#include "heap_meter.hpp"

#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <new>
#include <utility>

namespace maximin::server {
namespace {

thread_local HeapMeter* thread_meter = nullptr;

/// With the word that malloc keeps before each block.
std::int64_t footprint(void* block) { return static_cast<std::int64_t>(::malloc_usable_size(block) + sizeof(void*)); }

void* metered_allocate(std::size_t bytes, std::align_val_t alignment = {}) noexcept {
  if (thread_meter != nullptr && !thread_meter->admits(bytes)) return nullptr;
  void* block = nullptr;
  if (alignment <= std::align_val_t{alignof(std::max_align_t)}) {
    block = std::malloc(std::max<std::size_t>(bytes, 1));
  } else if (::posix_memalign(&block, static_cast<std::size_t>(alignment), bytes) != 0) {
    return nullptr;
  }
  if (thread_meter != nullptr && block != nullptr) thread_meter->count(footprint(block));
  return block;
}

void metered_free(void* block) noexcept {
  if (thread_meter != nullptr && block != nullptr) thread_meter->count(-footprint(block));
  std::free(block);
}

void* or_bad_alloc(void* block) {
  if (block == nullptr) throw std::bad_alloc();
  return block;
}

}  // namespace

HeapMeter::HeapMeter(std::function<std::size_t(std::size_t)> grant) : grant_(std::move(grant)) { thread_meter = this; }

HeapMeter::~HeapMeter() { thread_meter = nullptr; }

bool HeapMeter::admits(std::size_t more_bytes) {
  constexpr std::size_t no_overflow = std::numeric_limits<std::size_t>::max() / 2;
  const std::size_t wanted =
      static_cast<std::size_t>(std::max<std::int64_t>(held_, 0)) + std::min(more_bytes, no_overflow);
  if (wanted > granted_) granted_ = grant_(wanted);
  return wanted <= granted_;
}

}  // namespace maximin::server

// The standard's forms for arrays call these.
using maximin::server::metered_allocate;
using maximin::server::metered_free;
using maximin::server::or_bad_alloc;

void* operator new(std::size_t bytes) { return or_bad_alloc(metered_allocate(bytes)); }
void* operator new(std::size_t bytes, std::align_val_t alignment) {
  return or_bad_alloc(metered_allocate(bytes, alignment));
}
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept { return metered_allocate(bytes); }
void operator delete(void* block) noexcept { metered_free(block); }
void operator delete(void* block, std::size_t /*bytes*/) noexcept { metered_free(block); }
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept { metered_free(block); }
void operator delete(void* block, std::size_t /*bytes*/, std::align_val_t /*alignment*/) noexcept {
  metered_free(block);
}
