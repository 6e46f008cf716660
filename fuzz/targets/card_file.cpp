#include <vector>

#include "maximin/cards/import.hpp"
#include "promises.hpp"
#include "targets.hpp"
#include "text_kit.hpp"

namespace maximin::fuzz {

void card_file(std::string_view bytes) {
  const auto faces_from = [](ByteSource&& source) {
    return accepted([&] {
      std::vector<cards::Face> faces;
      const cards::FileSummary summary =
          cards::read_card_file(source, [&](const cards::Printing& printing) { faces.push_back(printing.face); });
      require(std::ssize(faces) == summary.faces, "the summary counts every face");
      return faces;
    });
  };
  require(faces_from(MemorySource(bytes)) == faces_from(kit::Trickle(bytes, 37)), "a pipe reads as a file does");
}

}  // namespace maximin::fuzz
