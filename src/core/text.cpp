#include "maximin/internal/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "maximin/internal/utf8.hpp"

namespace maximin {
namespace {

// A small input touches one page; a large one is read in pieces that stay in the processor's cache.
constexpr std::size_t first_read_size = 2048;
constexpr std::size_t largest_read_size = std::size_t{64} << 10;

/// How many of `bytes` satisfy `test`. Counting in blocks with a one-byte counter lets compilers vectorise it.
template <class Test>
std::size_t count_bytes(std::string_view bytes, Test test) {
  constexpr std::size_t block = 128;
  std::size_t count = 0;
  for (; bytes.size() >= block; bytes.remove_prefix(block)) {
    std::uint8_t in_block = 0;
    for (std::size_t i = 0; i < block; ++i) in_block += test(static_cast<std::uint8_t>(bytes[i]));
    count += in_block;
  }
  for (const char byte : bytes) count += test(static_cast<std::uint8_t>(byte));
  return count;
}

/// Written without branches, for `count_bytes`.
constexpr bool is_plain_ascii(std::uint8_t byte) {
  return (int{std::uint8_t(byte - ' ') <= '~' - ' '} | int{byte == '\t'} | int{byte == '\n'} | int{byte == '\r'}) != 0;
}

constexpr bool stays_as_it_is(std::uint8_t byte) { return (int{is_plain_ascii(byte)} & int{byte != '\r'}) != 0; }

/// How many bytes at the start of `bytes` are text already. Whole blocks are tested at once, as in `count_bytes`.
std::size_t plain_run(std::string_view bytes) {
  constexpr std::size_t block = 32;
  std::size_t length = 0;
  for (; length + block <= bytes.size(); length += block) {
    std::uint8_t plain = 0;
    for (std::size_t i = 0; i < block; ++i) plain += stays_as_it_is(bytes[length + i]) ? 1 : 0;
    if (plain < block) break;
  }
  while (length < bytes.size() && stays_as_it_is(bytes[length])) ++length;
  return length;
}

/// Whether more bytes could make a UTF-8 character of `bytes`.
bool is_unfinished_utf8(std::string_view bytes) {
  const auto lead = static_cast<std::uint8_t>(bytes[0]);
  return lead >= 0xC2 && bytes.size() < longest_utf8_character &&
         std::all_of(bytes.begin() + 1, bytes.end(), [](char byte) { return (byte & 0xC0) == 0x80; });
}

bool is_space(char32_t code) {
  return code == ' ' || code == '\t' || code == 0xA0 || (code >= 0x2000 && code <= 0x200B) || code == 0x202F ||
         code == 0x205F || code == 0x3000;
}

}  // namespace

TextStream::TextStream(ByteSource& source, TextOptions options)
    : source_(&source), options_(options), buffer_(first_read_size, '\0') {}

std::string_view TextStream::next() {
  piece_start_ = location(piece_.size());
  piece_ = {};
  while (piece_.empty() && !ended_) {
    fill();
    if (!take_if_ascii()) decode();
  }
  return piece_;
}

Location TextStream::location(std::size_t offset) const { return locate(piece_, offset, piece_start_); }

/// Reads once, behind the few bytes of a character that the last read cut short.
void TextStream::fill() {
  const std::string kept(undecoded_);
  if (bytes_read_ >= first_read_size) buffer_.resize(largest_read_size);
  char* const start = buffer_.data();
  kept.copy(start, kept.size());
  const std::size_t count = source_->read({start + kept.size(), buffer_.size() - kept.size()});
  undecoded_ = {start, kept.size() + count};
  ended_ = count == 0;
  bytes_read_ += count;
  if (const std::uint64_t most = options_.max_bytes; bytes_read_ > most) {
    const bool in_megabytes = most > 0 && most % (1 << 20) == 0;
    throw InputError(
        fmt::format("the input is longer than {} {}", in_megabytes ? most >> 20 : most, in_megabytes ? "MB" : "bytes"));
  }
}

/// Most input is ASCII, in which only line ends can need a change. That is made where the bytes lie.
bool TextStream::take_if_ascii() {
  if (count_bytes(undecoded_, [](std::uint8_t byte) { return !is_plain_ascii(byte); }) > 0) return false;
  std::string_view rest = std::exchange(undecoded_, {});
  std::size_t size = 0;
  while (!rest.empty()) {
    if (after_return_ && rest.starts_with('\n')) rest.remove_prefix(1);
    const std::size_t length = std::min(rest.find('\r'), rest.size());
    if (rest.data() != &buffer_[size]) std::memmove(&buffer_[size], rest.data(), length);
    size += length;
    after_return_ = length < rest.size();
    if (after_return_) buffer_[size++] = '\n';
    rest.remove_prefix(length + (after_return_ ? 1 : 0));
  }
  piece_ = {buffer_.data(), size};
  return true;
}

void TextStream::decode() {
  decoded_.clear();
  const bool at_start = undecoded_.size() == bytes_read_;
  if (at_start && (undecoded_.starts_with("\xFF\xFE") || undecoded_.starts_with("\xFE\xFF"))) {
    refuse("this is UTF-16");
  }
  while (true) {
    const std::size_t valid = valid_utf8_length(undecoded_);
    take_characters(undecoded_.substr(0, valid));
    undecoded_.remove_prefix(valid);
    if (undecoded_.empty() || (!ended_ && is_unfinished_utf8(undecoded_))) break;
    if (!options_.keep_noise) {
      refuse(fmt::format("the byte 0x{:02X} is not UTF-8", static_cast<std::uint8_t>(undecoded_[0])));
    }
    decoded_ += undecoded_[0];
    undecoded_.remove_prefix(1);
    after_return_ = false;
  }
  piece_ = decoded_;
}

void TextStream::take_characters(std::string_view valid) {
  while (!valid.empty()) {
    if (const std::size_t length = after_return_ ? 0 : plain_run(valid); length > 0) {
      decoded_.append(valid.substr(0, length));
      valid.remove_prefix(length);
    } else {
      const Utf8Character character = first_character(valid);
      emit(character.code);
      valid.remove_prefix(character.length);
    }
  }
}

void TextStream::emit(char32_t character) {
  const bool ends_crlf = after_return_ && character == '\n';
  after_return_ = character == '\r';
  // A byte order mark may stand anywhere, since files get joined.
  if (ends_crlf || character == U'\uFEFF') return;
  if (character == '\r' || character == '\f' || character == '\v') character = '\n';
  if (is_control(character) && character != '\n' && character != '\t' && !options_.keep_noise) {
    refuse(fmt::format("the control character 0x{:02X} is not text", std::uint32_t{character}));
  }
  append_utf8(decoded_, character);
}

void TextStream::refuse(const std::string& cause) const {
  throw InputError(fmt::format("{}; {}", cause, how_to_save), locate(decoded_, decoded_.size(), piece_start_));
}

std::string read_text(ByteSource& source, std::uint64_t max_bytes) {
  TextStream stream(source, {.max_bytes = max_bytes});
  std::string text;
  for (std::string_view piece = stream.next(); !piece.empty(); piece = stream.next()) text += piece;
  return text;
}

std::string decode_text(std::string_view bytes, std::uint64_t max_bytes) {
  if (bytes.size() <= max_bytes && plain_run(bytes) == bytes.size()) return std::string(bytes);
  MemorySource source(bytes);
  return read_text(source, max_bytes);
}

Location locate(std::string_view text, std::size_t offset, Location start) {
  text = text.substr(0, offset);
  if (const std::size_t lines = count_bytes(text, [](std::uint8_t byte) { return byte == '\n'; }); lines > 0) {
    start = {start.line + static_cast<std::int64_t>(lines), 1};
    text.remove_prefix(text.rfind('\n') + 1);
  }
  start.column += static_cast<std::int64_t>(count_bytes(text, [](std::uint8_t byte) { return (byte & 0xC0) != 0x80; }));
  return start;
}

std::size_t space_length(std::string_view text) {
  const Utf8Character character = first_character(text);
  return is_space(character.code) ? character.length : 0;
}

bool begins_remark(std::string_view text) {
  const auto within = [&](std::size_t at, char low, char high) {
    return at < text.size() && text[at] >= low && text[at] <= high;
  };
  const bool error_value = within(1, 'A', 'Z') && (within(2, 'A', 'Z') || within(2, '/', '/'));
  return text.starts_with("```") || (text.starts_with('#') && !error_value && !within(1, '0', '9'));
}

std::string_view trim_spaces(std::string_view text) {
  while (const std::size_t length = text.starts_with('\n') ? 1 : space_length(text)) text.remove_prefix(length);
  while (!text.empty()) {
    std::size_t last = text.size() - 1;
    while (last > 0 && (text[last] & 0xC0) == 0x80) --last;
    if (text[last] != '\n' && space_length(text.substr(last)) == 0) break;
    text = text.substr(0, last);
  }
  return text;
}

}  // namespace maximin
