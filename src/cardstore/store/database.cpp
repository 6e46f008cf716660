#include "store/database.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include "maximin/error.hpp"

namespace maximin::cards {

void Database::Close::operator()(sqlite3* handle) const noexcept { sqlite3_close(handle); }
void Statement::Finalize::operator()(sqlite3_stmt* handle) const noexcept { sqlite3_finalize(handle); }

Database::Database(std::filesystem::path file) : file_(std::move(file)) {
  // An import replaces the file, so only another program locks it, and no time limit should wait for that.
  constexpr int longest_wait_ms = 50;
  // A reader too asks for write access, to undo what a killed writer left half done. Without it SQLite only reads.
  constexpr int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
  sqlite3* handle = nullptr;
  const int status = sqlite3_open_v2(file_.c_str(), &handle, flags, nullptr);
  handle_.reset(handle);
  check(status);
  sqlite3_busy_timeout(handle, longest_wait_ms);
}

void Database::execute(const char* sql) { check(sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr)); }

void Database::check(int status) const {
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
  if (status == SQLITE_BUSY) {
    throw InputError(fmt::format("the card store {} is locked by another program; close that one", file_.string()));
  }
  if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB) {
    throw InputError(fmt::format("the card store {} is damaged; delete it and import the cards again", file_.string()));
  }
  if (file_.empty()) throw InputError(fmt::format("cannot write the cards: {}", sqlite3_errmsg(handle_.get())));
  throw InputError(fmt::format("cannot use the card store {}: {}", file_.string(), sqlite3_errmsg(handle_.get())));
}

Statement::Statement(Database& database, const char* sql) : database_(&database) {
  sqlite3_stmt* handle = nullptr;
  const int status = sqlite3_prepare_v2(database.handle_.get(), sql, -1, &handle, nullptr);
  handle_.reset(handle);
  database.check(status);
}

bool Statement::step() {
  const int status = sqlite3_step(handle_.get());
  database_->check(status);
  return status == SQLITE_ROW;
}

std::string_view Statement::text(int column) const {
  const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(handle_.get(), column));
  return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column))};
}

std::int64_t Statement::integer(int column) const { return sqlite3_column_int64(handle_.get(), column); }

void Statement::reset() { sqlite3_reset(handle_.get()); }

void Statement::bind(int parameter, std::string_view text) {
  // A null pointer would be bound as NULL.
  const char* bytes = text.empty() ? "" : text.data();
  database_->check(sqlite3_bind_text64(handle_.get(), parameter, bytes, text.size(), SQLITE_STATIC, SQLITE_UTF8));
}

void Statement::bind(int parameter, std::int64_t integer) {
  database_->check(sqlite3_bind_int64(handle_.get(), parameter, integer));
}

}  // namespace maximin::cards
