#include "store/database.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include "maximin/error.hpp"

namespace maximin::cards {

void Database::Close::operator()(sqlite3* handle) const noexcept { sqlite3_close(handle); }
void Statement::Finalize::operator()(sqlite3_stmt* handle) const noexcept { sqlite3_finalize(handle); }

Database::Database(std::filesystem::path file, Access access) : file_(std::move(file)) {
  constexpr int longest_wait_ms = 60'000;
  if (access == Access::write && file_.has_parent_path()) {
    std::error_code error;
    std::filesystem::create_directories(file_.parent_path(), error);
    if (error) throw InputError(fmt::format("cannot make the card store {}: {}", file_.string(), error.message()));
  }
  // A reader too asks for write access, to undo what a killed import left half done. Without it SQLite only reads.
  const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (access == Access::write ? SQLITE_OPEN_CREATE : 0);
  sqlite3* handle = nullptr;
  const int status = sqlite3_open_v2(file_.c_str(), &handle, flags, nullptr);
  handle_.reset(handle);
  check(status);
  sqlite3_busy_timeout(handle, longest_wait_ms);
}

void Database::execute(const char* sql) { check(sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr)); }

void Database::check(int status) const {
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
  if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB) {
    throw InputError(fmt::format("the card store {} is damaged; delete it and import the cards again", file_.string()));
  }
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
