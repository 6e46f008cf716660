#pragma once

#include <string>

#include "maximin/internal/face_index.hpp"

namespace maximin::cards {

/// As `Catalog::packed`.
[[nodiscard]] std::string pack(FaceIndex& index);

}  // namespace maximin::cards
