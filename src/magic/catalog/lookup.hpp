#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/cards/face.hpp"
#include "maximin/internal/face_index.hpp"

/// Which faces a name or a number means. `Catalog` states what each function does and costs.
namespace maximin::cards {

enum class Wanted : bool { any_card, creature };

[[nodiscard]] std::vector<Face> faces_named(FaceIndex& index, std::string_view name, Wanted wanted);
[[nodiscard]] std::vector<Face> legends_called(FaceIndex& index, std::string_view short_name);
[[nodiscard]] std::vector<Face> faces_with_arena_id(FaceIndex& index, int id);
/// The second face of the card whose first is `front`, if it has one.
[[nodiscard]] std::vector<Face> back_of(FaceIndex& index, const Face& front);

[[nodiscard]] std::vector<std::string> names_near(FaceIndex& index, std::string_view name);
[[nodiscard]] std::vector<std::string> names_starting(FaceIndex& index, std::string_view prefix, std::size_t limit);

[[nodiscard]] bool has_type(const Face& face, std::string_view type);

}  // namespace maximin::cards
