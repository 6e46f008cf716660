#pragma once

#include <zlib.h>

#include <vector>

#include "maximin/byte_source.hpp"

namespace maximin {

/// The bytes of a source, inflated if they are gzip. Throws `InputError` for damaged gzip, and for other kinds of
/// archive by name. The source must outlive it.
class UnpackedSource final : public ByteSource {
 public:
  /// Reads the first bytes.
  explicit UnpackedSource(ByteSource& source);
  UnpackedSource(const UnpackedSource&) = delete;
  UnpackedSource& operator=(const UnpackedSource&) = delete;
  ~UnpackedSource() override;

  std::size_t read(std::span<char> buffer) override;

 private:
  bool has_input();
  std::size_t inflate_into(std::span<char> buffer);

  ByteSource* source_;
  std::vector<char> input_;
  std::span<char> unread_;  // in input_
  bool gzipped_ = false;
  bool member_ended_ = false;
  z_stream stream_{};
};

}  // namespace maximin
