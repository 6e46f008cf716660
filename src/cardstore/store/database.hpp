#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

/// SQLite's handles as owning types. Every failure is an `InputError` that names the file.
namespace maximin::cards {

class Database {
 public:
  /// Opens a file that exists, or for no name a temporary one. For one thread at a time.
  explicit Database(std::filesystem::path file);

  /// Runs statements that take no values.
  void execute(const char* sql);

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }

 private:
  friend class Statement;
  struct Close {
    void operator()(sqlite3* handle) const noexcept;
  };

  void check(int status) const;

  std::filesystem::path file_;
  std::unique_ptr<sqlite3, Close> handle_;
};

/// A prepared statement. Its database must outlive it.
class Statement {
 public:
  Statement(Database& database, const char* sql);

  /// Starts afresh with `values` as its parameters. Text is not copied, and must live until the last `step`.
  template <class... Values>
  Statement& with(const Values&... values) {
    reset();
    int parameter = 0;
    (bind(++parameter, values), ...);
    return *this;
  }

  /// Moves to the next row; false after the last.
  bool step();

  /// Of the current row, and valid until the next step. NULL is empty.
  [[nodiscard]] std::string_view text(int column) const;
  [[nodiscard]] std::int64_t integer(int column) const;

 private:
  struct Finalize {
    void operator()(sqlite3_stmt* handle) const noexcept;
  };

  void reset();
  void bind(int parameter, std::string_view text);
  void bind(int parameter, std::int64_t integer);

  Database* database_;
  std::unique_ptr<sqlite3_stmt, Finalize> handle_;
};

}  // namespace maximin::cards
