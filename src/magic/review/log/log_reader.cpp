#include <algorithm>
#include <array>
#include <iterator>

#include "log/archive.hpp"
#include "maximin/arena/log.hpp"

namespace maximin::arena {
namespace {

constexpr std::size_t longest_line = std::size_t{16} << 20;
/// What a line is shows within so many bytes of its start.
constexpr std::size_t line_head = 256;

bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

}  // namespace

class LogReader::State {
 public:
  void feed(std::string_view bytes) {
    // All that we read is ASCII, so UTF-16 becomes that by losing its zeros. No other log has any.
    if (bytes.find('\0') == std::string_view::npos) return split(bytes);
    std::string narrow;
    std::ranges::remove_copy(bytes, std::back_inserter(narrow), '\0');
    split(narrow);
  }

  void end_line(std::string_view rest = {}) {
    if (partial_.empty()) return read_line(rest);
    keep(rest);
    read_line(partial_);
    partial_.clear();
  }

  FileKind end_file() {
    end_line();
    const FileKind kind = has_messages_ ? FileKind::detailed : stated_;
    has_messages_ = false;
    stated_ = FileKind::other;
    return kind;
  }

  Log finish() {
    end_line();
    Log log;
    archive_.finish(log);
    return log;
  }

 private:
  void split(std::string_view bytes) {
    while (!bytes.empty()) {
      // Two searches for one byte each are many times faster than one search for either.
      std::string_view lines = bytes.substr(0, bytes.find('\n'));
      const bool ends = lines.size() < bytes.size();
      bytes.remove_prefix(lines.size() + (ends ? 1 : 0));
      for (std::size_t end = lines.find('\r'); end != std::string_view::npos; end = lines.find('\r')) {
        end_line(lines.substr(0, end));
        lines.remove_prefix(end + 1);
      }
      ends ? end_line(lines) : keep(lines);
    }
  }

  void keep(std::string_view bytes) { partial_.append(bytes.substr(0, longest_line - partial_.size())); }

  void read_line(std::string_view line) {
    constexpr std::string_view setting = "DETAILED LOGS: ";
    // The client's own messages are indented over many lines, and are half of all lines.
    if (line.size() < setting.size() || line.starts_with("  ")) return;
    const std::string_view head = line.substr(0, line_head);
    if (const std::size_t start = head.find('{'); start != std::string_view::npos) {
      if (contains(head, "\"greToClientEvent\"") || contains(head, "\"matchGameRoomStateChangedEvent\"")) {
        read_messages(line.substr(start, longest_line - start));
      }
    } else if (contains(head, "[Message summarized")) {
      archive_.note_gap();
    } else if (contains(head, setting)) {
      stated_ = contains(head, "DISABLED") ? FileKind::without_detail : FileKind::detailed;
      archive_.break_off();
    } else if (stated_ == FileKind::other && contains(head, "[UnityCrossThreadLogger]")) {
      stated_ = FileKind::detailed;
    }
  }

  void read_messages(std::string_view json) {
    has_messages_ = true;
    Envelope envelope = read_envelope(json);
    for (Message& message : envelope.messages) archive_.take(std::move(message));
    if (envelope.final_result) archive_.take_results(*envelope.final_result);
  }

  /// The start of a line whose end has not come.
  std::string partial_;
  Archive archive_;
  // Of this file:
  FileKind stated_ = FileKind::other;
  bool has_messages_ = false;
};

std::string_view to_string(Ending ending) noexcept {
  constexpr auto names = std::to_array<std::string_view>({"played_out", "concession", "timeout"});
  return names[static_cast<std::size_t>(ending)];
}

LogReader::LogReader() : state_(std::make_unique<State>()) {}
LogReader::~LogReader() = default;

void LogReader::feed(std::string_view bytes) { state_->feed(bytes); }
FileKind LogReader::end_file() { return state_->end_file(); }
Log LogReader::finish() { return state_->finish(); }

}  // namespace maximin::arena
