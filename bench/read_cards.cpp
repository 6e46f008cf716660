// Checks the reader of rules text against a file of real cards.
//
//     maximin_read_cards FILE            counts how far lines are understood, and prints each read line back
//     maximin_read_cards FILE N SEED     shows how N faces, drawn at random, are read
//
// FILE is one that `maximin cards import` takes. The exit status is 1 if a line does not print back as itself.

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <exception>
#include <random>
#include <set>
#include <stdexcept>

#include "maximin/cards/import.hpp"
#include "maximin/internal/input.hpp"
#include "maximin/internal/print_back.hpp"

namespace {

using namespace maximin::cards;

std::vector<Face> faces_in(const char* path) {
  std::vector<Face> faces;
  std::set<std::string> names;
  maximin::cli::Input file(path);
  read_card_file(file, [&](const Printing& printing) {
    if (names.insert(printing.face.name).second) faces.push_back(printing.face);
  });
  return faces;
}

void show_sample(std::vector<Face> faces, std::size_t count, unsigned seed) {
  std::ranges::shuffle(faces, std::mt19937(seed));
  faces.resize(std::min(count, faces.size()));
  for (const Face& face : faces) {
    fmt::print("{} ({})\n", face.name, face.type_line);
    for (const LineReading& line : describe(face)) fmt::print("  {}\n    {}\n", line.printed, line.meaning);
  }
}

int check(const std::vector<Face>& faces) {
  std::array<int, 4> lines{};
  int same = 0;
  int respelled = 0;
  int failed = 0;
  for (const Face& face : faces) {
    for (const LineReading& line : describe(face)) ++lines.at(static_cast<std::size_t>(line.understanding));
    for (const PrintedBack& line : print_back(face)) {
      ++(line.same_words ? same : line.holds ? respelled : failed);
      if (!line.holds) fmt::print("{}\n  {}\n  {}\n", face.name, line.printed, line.again);
    }
  }
  fmt::print("{} faces\n", faces.size());
  for (std::size_t i = 0; i < lines.size(); ++i) fmt::print("{} lines: {}\n", lines[i], to_string(Understanding(i)));
  fmt::print("Printed back: {} word for word, {} in another stated wording, {} not\n", same, respelled, failed);
  return failed == 0 ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc == 2) return check(faces_in(argv[1]));
  if (argc != 4) throw std::invalid_argument("usage: maximin_read_cards FILE [N SEED]");
  show_sample(faces_in(argv[1]), std::stoul(argv[2]), static_cast<unsigned>(std::stoul(argv[3])));
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 2;
}
