#include "maximin/internal/unpacked_source.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <new>
#include <utility>

#include "maximin/error.hpp"

namespace maximin {
namespace {

constexpr std::size_t input_size = std::size_t{64} << 10;
constexpr std::size_t longest_signature = 8;

void refuse_other_formats(std::string_view start) {
  constexpr auto archives = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"PK\x03\x04", "zip"}, {"\xFD\x37zXZ", "xz"}, {"BZh", "bzip2"}, {"\x28\xB5\x2F\xFD", "zstd"}});
  for (const auto& [signature, name] : archives) {
    if (!start.starts_with(signature)) continue;
    throw InputError(fmt::format("it is packed with {}; unpack it first, or take the .gz file", name));
  }
  if (start.starts_with("SQLite f")) throw InputError("it is an SQLite database, and not text or JSON");
}

}  // namespace

UnpackedSource::UnpackedSource(ByteSource& source) : source_(&source), input_(input_size) {
  std::size_t size = 0;
  while (size < longest_signature) {
    const std::size_t count = source.read(std::span(input_).subspan(size));
    if (count == 0) break;
    size += count;
  }
  unread_ = std::span(input_).first(size);
  const std::string_view start(input_.data(), size);
  refuse_other_formats(start);
  gzipped_ = start.starts_with("\x1F\x8B");
  constexpr int gzip_only = MAX_WBITS + 16;
  if (gzipped_ && inflateInit2(&stream_, gzip_only) != Z_OK) throw std::bad_alloc();
}

UnpackedSource::~UnpackedSource() {
  if (gzipped_) inflateEnd(&stream_);
}

std::size_t UnpackedSource::read(std::span<char> buffer) {
  if (gzipped_) return inflate_into(buffer.first(std::min(buffer.size(), input_size)));
  if (unread_.empty()) return source_->read(buffer);
  const std::size_t count = std::min(buffer.size(), unread_.size());
  std::copy_n(unread_.begin(), count, buffer.begin());
  unread_ = unread_.subspan(count);
  return count;
}

bool UnpackedSource::has_input() {
  if (unread_.empty()) unread_ = std::span(input_).first(source_->read(input_));
  return !unread_.empty();
}

std::size_t UnpackedSource::inflate_into(std::span<char> buffer) {
  stream_.next_out = reinterpret_cast<Bytef*>(buffer.data());
  stream_.avail_out = buffer.size();
  while (stream_.avail_out == buffer.size()) {
    if (!has_input()) {
      if (member_ended_) return 0;
      throw InputError("the gzip data ends early; the file is cut short");
    }
    // Gzip files that are joined end to end are one gzip file.
    if (member_ended_) inflateReset(&stream_);
    stream_.next_in = reinterpret_cast<Bytef*>(unread_.data());
    stream_.avail_in = unread_.size();
    const int status = inflate(&stream_, Z_NO_FLUSH);
    unread_ = unread_.last(stream_.avail_in);
    member_ended_ = status == Z_STREAM_END;
    if (status != Z_OK && !member_ended_) {
      throw InputError(
          fmt::format("the gzip data is damaged ({})", stream_.msg != nullptr ? stream_.msg : zError(status)));
    }
  }
  return buffer.size() - stream_.avail_out;
}

}  // namespace maximin
