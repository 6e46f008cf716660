#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <limits>
#include <system_error>

#include "arguments.hpp"
#include "command.hpp"
#include "maximin/error.hpp"
#include "maximin/internal/package.hpp"
#include "maximin/internal/spelling.hpp"
#include "maximin/internal/terminal.hpp"

namespace maximin::cli {
namespace {

void write_new_file(const std::filesystem::path& path, const std::string& text) {
  std::error_code error;
  create_directories(path.parent_path(), error);
  if (error) throw std::system_error(error, "cannot make " + quoted_excerpt(path.parent_path().string()));
  std::FILE* const file = std::fopen(path.c_str(), "wx");
  const bool written = file != nullptr && std::fputs(text.c_str(), file) >= 0;
  if (file == nullptr || std::fclose(file) != 0 || !written) {
    error.assign(errno, std::generic_category());
    throw std::system_error(error, "cannot write " + quoted_excerpt(path.string()));
  }
}

Status run_export(const Arguments& arguments) {
  const std::vector<std::string>& words = arguments.operands();
  if (words.size() != 2 || words[1].empty()) throw InputError("export: expected GAME DIR");
  const std::filesystem::path folder = words[1];
  if (std::error_code unknown; exists(folder, unknown) && !(is_directory(folder) && is_empty(folder))) {
    throw InputError(fmt::format("{} exists; name a new or an empty folder", quoted_excerpt(words[1])));
  }
  const auto seed = arguments.integer("--seed", 0, std::numeric_limits<std::int64_t>::max()).value_or(1);
  const judge::Package package = judge::problem_package(judge::task_named(words[0]), seed);
  for (const auto& [path, text] : package) write_new_file(folder / path, text);

  const auto tests = std::ranges::count_if(package, [](const auto& file) { return file.first.ends_with(".in"); });
  print_line(fmt::format("Wrote {} with {} tests to {}", words[0], tests, printable(words[1])));
  if (canonical(folder).filename().string().find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") !=
      std::string::npos) {
    print_error("The format wants a folder whose name has only a to z and 0 to 9. Rename it before you use it.\n");
  }
  return Status::done;
}

constexpr Option export_options[] = {{"--seed", "N", "Draw other tests, as for judge (default 1)"}};

constexpr std::string_view export_examples[] = {"maximin export coins coinstacks",
                                                "maximin export rectangle cutting --seed 7"};

}  // namespace

constinit const Command export_command{
    .name = "export",
    .operands = "GAME DIR",
    .summary = "Write block, coins or rectangle as a problem for a contest system",
    .description =
        "Makes DIR a package in the Kattis format, which DOMjudge reads: a statement, the judge's tests with answers, "
        "an input validator, an output validator or interactor, and accepted and wrong solutions. None of it needs "
        "maximin. DIR must be new or empty.",
    .options = export_options,
    .examples = export_examples,
    .run = run_export,
    .first_operand_choices = "block|coins|rectangle",
};

}  // namespace maximin::cli
