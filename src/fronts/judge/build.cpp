#include "build.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <set>
#include <string_view>
#include <utility>

#include "library/sources.hpp"
#include "maximin/error.hpp"
#include "maximin/internal/letters.hpp"
#include "maximin/internal/phrases.hpp"
#include "maximin/internal/spelling.hpp"
#include "process/runner.hpp"
#include "tools.hpp"

namespace maximin::judge {
namespace {

constexpr std::size_t max_source_bytes = std::size_t{16} << 20;
constexpr std::size_t shown_compiler_bytes = 4000;

/// Command lines are words parted by spaces. These words are filled in, and never split or read as options:
/// FILE and FOLDER, the absolute paths of the user's file and its directory; COPY, its copy in the scratch directory;
/// NAME, the copy's name without extension; FLAGS, the user's flags, any number of words.
struct Language {
  std::string_view extensions;
  /// The copy's extension.
  std::string_view copy_as{};
  /// For an interpreted language this only checks the syntax.
  std::string_view compile{};
  std::string_view run = "./solution";
  /// The steps that build it with the rectangle library, parted by semicolons.
  std::string_view link{};
};

constexpr Language languages[] = {
    {.extensions = ".c",
     .copy_as = ".c",
     .compile = "gcc -O2 -std=gnu17 -DONLINE_JUDGE -iquote FOLDER -o solution COPY FLAGS -lm",
     .link =
         "gcc -O2 -std=gnu17 -DONLINE_JUDGE -static -iquote FOLDER -I . -o solution COPY library/creclib.c FLAGS -lm"},
    {.extensions = ".cpp .cc .cxx .c++ .C",
     .copy_as = ".cpp",
     .compile = "g++ -O2 -std=gnu++23 -DONLINE_JUDGE -iquote FOLDER -o solution COPY FLAGS -lm",
     .link = "g++ -O2 -std=gnu++23 -DONLINE_JUDGE -static -iquote FOLDER -I . -o solution COPY library/creclib.c FLAGS "
             "-lm"},
    {.extensions = ".pas .pp",
     .copy_as = ".pas",
     .compile = "fpc -O2 -XS -dONLINE_JUDGE -l- -v0e FLAGS COPY",
     .link = "gcc -O2 -fno-stack-protector -c -o library/game.o library/game.c;"
             "fpc -O2 -XS -dONLINE_JUDGE -l- -v0e -Fulibrary -k--wrap=INIT$_$UNIX FLAGS COPY"},
    {.extensions = ".rs",
     .copy_as = ".rs",
     .compile = "rustc -O --edition 2021 --cfg ONLINE_JUDGE FLAGS -o solution COPY"},
    {.extensions = ".java",
     .copy_as = ".java",
     .compile = "javac -J-XX:-UsePerfData -J-XX:+UseSerialGC -encoding UTF-8 FLAGS COPY",
     .run = "java -XX:-UsePerfData -XX:+UseSerialGC -DONLINE_JUDGE=true -cp . NAME"},
    {.extensions = ".py",
     .compile = "python3 -c a=__import__('sys').argv[1];compile(open(a,'rb').read(),a,'exec') FILE",
     .run = "python3 -B FILE"},
    {.extensions = ".js .mjs .cjs", .compile = "node --check FILE", .run = "node FILE"},
    {.extensions = ".pl", .compile = "perl -c FILE", .run = "perl FILE"},
    {.extensions = ".sh", .compile = "bash -n FILE", .run = "bash FILE"},
};

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts(1);
  for (const char character : text) {
    if (character == separator) {
      parts.emplace_back();
    } else {
      parts.back() += character;
    }
  }
  return parts;
}

const Language* language_with(const std::string& extension) {
  for (const Language& language : languages) {
    if (std::ranges::count(split(language.extensions, ' '), extension) > 0) return &language;
  }
  return nullptr;
}

/// The exact extension comes first, as `.C` is C++; but files from DOS are called `REC.PAS`.
const Language* language_of(const std::filesystem::path& file) {
  const std::string extension = file.extension();
  if (const Language* language = language_with(extension)) return language;
  return language_with(lower_case(extension));
}

std::string read_source(const std::filesystem::path& path) {
  Descriptor file(checked(::open(path.c_str(), O_RDONLY | O_CLOEXEC), "read the program"));
  std::string text;
  while (file && text.size() <= max_source_bytes) file.read_into(text);
  if (text.size() > max_source_bytes) throw InputError("a source file may have at most 16 MB");
  return text;
}

/// Java wants a file named for its public class, which contest programs seldom are. Failing that, the class to start is
/// the last one before `main`.
std::string java_class(std::string_view source) {
  std::string name = "Main";
  bool after_main = false;
  for (const std::string& line : split(source, '\n')) {
    const std::size_t word = line.find("class ");
    const bool is_public = line.starts_with("public ") && word != std::string::npos;
    if (is_public || (!after_main && (word == 0 || line.starts_with("final class ")))) {
      const auto start = line.begin() + static_cast<std::ptrdiff_t>(word + std::string_view("class ").size());
      const auto end = std::find_if(start, line.end(), [](unsigned char c) { return !std::isalnum(c) && c != '_'; });
      if (start != end) name.assign(start, end);
      if (is_public) break;
    }
    after_main = after_main || line.find("void main") != std::string::npos;
  }
  return name;
}

/// The C and C++ headers beside `file` that it names in quotes, directly or through one another. Any other file there
/// may be private, and so may one that a link leads to.
std::set<std::filesystem::path> own_headers(const std::filesystem::path& file) {
  std::set<std::filesystem::path> headers;
  for (std::vector unread{file}; !unread.empty();) {
    const std::string source = read_source(unread.back());
    unread.pop_back();
    for (const std::string_view quoted : split_at(source, "\"")) {
      const bool is_header =
          quoted.ends_with(".h") || quoted.ends_with(".hpp") || quoted.ends_with(".hh") || quoted.ends_with(".hxx");
      if (!is_header || quoted.find_first_of(std::string_view("/\0", 2)) != std::string::npos) continue;
      const std::filesystem::path header = file.parent_path() / quoted;
      std::error_code absent;
      if (is_regular_file(symlink_status(header, absent)) && headers.insert(header).second) unread.push_back(header);
    }
  }
  return headers;
}

/// What every process of the submission may see; empty if the user wants none confined.
std::optional<Sandbox> common_sandbox(const Options& options) {
  if (!options.confined) return std::nullopt;
  Sandbox sandbox;
  for (const std::string& path : options.allowed) {
    checked(::access(path.c_str(), R_OK), "allow " + quoted_excerpt(path));
    sandbox.readable.push_back(std::filesystem::absolute(path));
  }
  return sandbox;
}

Program program_of_command(const std::vector<std::string>& command, const Options& options) {
  Program program{.command = command, .sandbox = common_sandbox(options)};
  if (!program.sandbox) return program;
  program.command[0] = find_tool(command[0], options);
  program.directory = std::filesystem::current_path();
  program.sandbox->readable.emplace_back(program.directory);
  allow_interpreter(program.command[0], *program.sandbox, options);
  allow_installation(program.command[0], *program.sandbox);
  return program;
}

Program program_of_executable(const std::filesystem::path& file, const Scratch& scratch, const Options& options) {
  Program program{.command = {file}, .directory = scratch.path(), .sandbox = common_sandbox(options)};
  if (!program.sandbox) return program;
  program.sandbox->readable.push_back(file);
  program.sandbox->writable = scratch.path();
  allow_interpreter(file, *program.sandbox, options);
  return program;
}

/// The build of one source file.
class Builder {
 public:
  Builder(std::filesystem::path file, const Language& language, const Scratch& scratch, const Options& options)
      : file_(std::move(file)), language_(language), scratch_(scratch), options_(options) {}

  Program build(bool wants_library) {
    Program program{.directory = scratch_.path(), .linked = wants_library && !language_.link.empty()};
    const std::string source = read_source(file_);
    if (sandbox_) {
      sandbox_->writable = scratch_.path();
      sandbox_->readable.push_back(file_);
      for (const std::filesystem::path& header : own_headers(file_)) sandbox_->readable.push_back(header);
    }
    if (language_.copy_as == ".java") name_ = java_class(source);
    if (!language_.copy_as.empty()) scratch_.write(copy(), source);
    if (program.linked) write_library();
    for (const std::string& step :
         program.linked ? split(language_.link, ';') : std::vector{std::string(language_.compile)}) {
      program.failure = compile(step);
      if (program.failure) return program;
    }
    if (language_.run == Language{}.run && !exists(scratch_.path() / name_)) {
      program.failure = {.verdict = Verdict::compile_error, .reason = "the compiler made no program of it"};
    }
    program.command = command_for(language_.run);
    program.sandbox = sandbox_;
    return program;
  }

 private:
  [[nodiscard]] std::string copy() const { return name_ + std::string(language_.copy_as); }

  /// Only the kit's header is where the solution finds it, so that none of ours hides one of its own.
  void write_library() const {
    create_directory(scratch_.path() / "library");
    for (const auto& [name, text] : library_sources()) {
      scratch_.write(fmt::format("library/{}", name), text);
      if (name == "creclib.h") scratch_.write(name, text);
    }
  }

  /// Fills `line` in, and lets the sandbox run the tool that it starts with.
  std::vector<std::string> command_for(std::string_view line) {
    const std::pair<std::string_view, std::string> blanks[] = {
        {"FILE", file_}, {"FOLDER", file_.parent_path()}, {"COPY", copy()}, {"NAME", name_}};
    std::vector<std::string> words;
    for (const std::string& word : split(line, ' ')) {
      const auto* blank = std::ranges::find(blanks, word, [](const auto& entry) { return entry.first; });
      if (word == "FLAGS") {
        words.insert(words.end(), options_.flags.begin(), options_.flags.end());
      } else {
        words.push_back(blank != std::end(blanks) ? blank->second : word);
      }
    }
    if (line == Language{}.run) return words;
    words[0] = find_tool(words[0], options_);
    if (sandbox_) allow_installation(words[0], *sandbox_);
    return words;
  }

  /// Empty on success.
  std::optional<Outcome> compile(std::string_view line) {
    std::vector<std::string> command = command_for(line);
    Runner compiler(
        {std::move(command), scratch_.path(), tool_allowance, sandbox_ ? Calls::sandboxed : Calls::all, sandbox_},
        options_.cancelled);
    const std::string output = compiler.run("");
    const Outcome outcome = compiler.outcome();
    const Ending::Kind kind = compiler.ending().kind;
    if (kind == Ending::Kind::exited && outcome.verdict == Verdict::accepted) return std::nullopt;
    const std::string name(line.substr(0, line.find(' ')));
    const bool refused = kind == Ending::Kind::exited || kind == Ending::Kind::stopped;
    return Outcome{.verdict = Verdict::compile_error,
                   .reason = refused ? name + " refused it" : fmt::format("{} gave up: {}", name, outcome.reason),
                   .errors = output.substr(0, shown_compiler_bytes) + outcome.errors};
  }

  std::filesystem::path file_;
  const Language& language_;
  const Scratch& scratch_;
  const Options& options_;
  std::string name_ = "solution";
  std::optional<Sandbox> sandbox_ = common_sandbox(options_);
};

}  // namespace

Program build(const Submission& submission, const Scratch& scratch, const Options& options) {
  const Language* const language = submission.command.empty() ? language_of(submission.file) : nullptr;
  if (!options.flags.empty() && (language == nullptr || language->copy_as.empty())) {
    throw InputError("--flags is only for a file that the judge compiles");
  }
  if (!submission.command.empty()) return program_of_command(submission.command, options);

  const std::string name = quoted_excerpt(submission.file);
  checked(::access(submission.file.c_str(), R_OK), "read " + name);
  const std::filesystem::path file = std::filesystem::absolute(submission.file);
  if (!is_regular_file(file)) throw InputError(name + " is not a file");
  if (language != nullptr) {
    return Builder(file, *language, scratch, options).build(submission.task == Task::rectangle && !submission.protocol);
  }
  if (::access(file.c_str(), X_OK) == 0) return program_of_executable(file, scratch, options);

  std::string known;
  for (const Language& other : languages) known += " " + split(other.extensions, ' ')[0];
  throw InputError(fmt::format("{} is not executable, and ends in none of{}; give a command after --", name, known));
}

}  // namespace maximin::judge
