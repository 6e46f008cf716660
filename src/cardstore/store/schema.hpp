#pragma once

#include "store/database.hpp"

/// The store's tables. They hold what is printed and no reading of it, so a later release reads old stores better.
namespace maximin::cards {

/// That of a new file.
inline constexpr int no_schema = 0;
inline constexpr int current_schema = 2;

/// Throws `InputError` for a later schema or another program's database.
[[nodiscard]] int schema_of(Database& database);

/// Brings the tables from `schema` to the current one, inside the caller's transaction. Every row stays. O(cards).
void migrate(Database& database, int schema);

/// Lets this connection read tables of `schema` as `migrate` would leave them, without changing the file.
void view_as_current(Database& database, int schema);

}  // namespace maximin::cards
