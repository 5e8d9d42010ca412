#include "base/decode.h"

#include <encodedstream.h>  // RapidJSON's.

#include <array>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iostream>
#include <optional>
#include <system_error>
#include <utility>

#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"

namespace quatro {
namespace {

constexpr size_t kBlockSize = 1 << 16;

// What people give us in place of the text inside: how such a file starts, and its name.
constexpr auto kContainers = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\x1F\x8B", "compressed by gzip"},
    {"BZh9", "compressed by bzip2"},
    {"\xFD\x37zXZ", "compressed by xz"},
    {"\x28\xB5\x2F\xFD", "compressed by zstd"},
    {"PK\3\4", "a zip archive or an office document"},
    {"{\\rtf", "rich text"},
    {"%PDF", "a PDF"},
});

}  // namespace

// These streams have the shape that RapidJSON asks for.
struct ByteStream {
  using Ch = unsigned char;

  const char* Peek4() const { return head.data(); }
  Ch Take() {
    if (block.empty() && next_block) block = next_block();
    has_ended = block.empty();
    if (has_ended) return 0;
    const Ch byte = block.front();
    block.remove_prefix(1);
    return byte;
  }

  std::string_view block;
  std::function<std::string_view()> next_block;
  std::string head = std::string(block.substr(0, 4)) + "    ";
  bool has_ended = false;
};

using UnitStream = rapidjson::AutoUTFInputStream<unsigned, ByteStream>;

namespace {

// ASCII is never the tail of a character, so a broken one must not swallow the quote after it.
struct CharacterStream {
  using Ch = unsigned;

  rapidjson::UTFType GetType() const { return units.GetType(); }
  Ch Take() { return std::exchange(is_first, false) || units.Peek() > 0x7F ? units.Take() : 0; }

  UnitStream& units;
  bool is_first = true;
};

struct TextStream {
  using Ch = char;

  void Put(char byte) { text += byte; }

  std::string text;
};

// Goes on past `size` to keep a return with its line feed. `saw_zero` is only ever set.
std::string Decode(UnitStream& units, const ByteStream& bytes, size_t size, bool& saw_zero) {
  TextStream out;
  for (unsigned code = 0; !bytes.has_ended && out.text.size() < (code == '\r' ? 2 * size : size);) {
    if (code = units.Peek(); code > 0 && code <= 0x7F) {  // Nearly all of any file.
      out.Put(static_cast<char>(units.Take()));
      continue;
    }
    saw_zero = saw_zero || code == 0;
    CharacterStream in = {units};
    const bool is_valid = rapidjson::AutoUTF<unsigned>::Decode(in, &code);
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    rapidjson::UTF8<>::Encode(out, is_valid && code != 0 && !is_surrogate ? code : 0xFFFD);
  }
  return std::move(out.text);
}

}  // namespace

std::string DecodeText(std::string_view bytes) {
  ByteStream stream = {bytes};
  UnitStream units(stream);
  bool saw_zero = false;
  return Decode(units, stream, SIZE_MAX / 2, saw_zero);
}

struct TextSource::State {
  absl::Status Failure(std::string_view cause) const {
    return Refusal("cannot read %s: %s", name, cause);
  }
  absl::Status TooLarge() const {
    return Failure(absl::StrFormat("it is larger than %d MiB", most_mebibytes));
  }

  // Empty at the end, and after an error.
  std::string_view ReadBlock() {
    if (input == nullptr || !status.ok()) return {};
    block.resize(kBlockSize);
    block.resize(input->read(block.data(), kBlockSize).gcount());
    if (input->bad() || (input == &std::cin && std::ferror(stdin) != 0)) {
      status = Failure(std::generic_category().message(errno));
    }
    bytes_read += block.size();
    if (bytes_read > most_mebibytes << 20) status = TooLarge();
    return block;
  }

  std::string name = "the text";
  std::ifstream file;
  std::istream* input = nullptr;
  size_t most_mebibytes = 0;
  size_t bytes_read = 0;
  std::string block;
  absl::Status status;

  ByteStream bytes;
  std::optional<UnitStream> units;
  std::string first_piece;
  bool saw_zero = false;
};

TextSource::TextSource() : state_(std::make_unique<State>()) {}
TextSource::TextSource(TextSource&& other) noexcept = default;
TextSource::~TextSource() = default;

absl::StatusOr<TextSource> TextSource::Open(const std::string& path, size_t most_mebibytes) {
  TextSource source;
  State& state = *source.state_;
  state.name = path;
  state.most_mebibytes = most_mebibytes;
  if (path != kStandardInput) state.file.open(path, std::ios::binary);
  if (!state.file) return state.Failure(std::generic_category().message(errno));
  state.input = path == kStandardInput ? &std::cin : &state.file;
  std::error_code has_no_size;
  const uintmax_t size = std::filesystem::file_size(path, has_no_size);
  if (!has_no_size && size > most_mebibytes << 20) return state.TooLarge();
  RETURN_IF_ERROR(source.Begin(state.ReadBlock()));
  return source;
}

absl::StatusOr<TextSource> TextSource::Of(std::string_view bytes) {
  TextSource source;
  RETURN_IF_ERROR(source.Begin(bytes));
  return source;
}

absl::Status TextSource::Begin(std::string_view head) {
  constexpr size_t kFirstPieceSize = 512;
  State& state = *state_;
  for (const auto& [start, kind] : kContainers) {
    if (head.starts_with(start))
      return state.Failure(absl::StrFormat("it is %s, not plain text", kind));
  }
  state.bytes = {head, [&state] { return state.ReadBlock(); }};
  state.first_piece =
      Decode(state.units.emplace(state.bytes), state.bytes, kFirstPieceSize, state.saw_zero);
  return state.saw_zero ? state.Failure("it has zero bytes, so it is not text") : state.status;
}

absl::Status TextSource::Fill(std::string& text, size_t size) {
  State& state = *state_;
  text += WithPlainSpaces(std::exchange(state.first_piece, {}));
  while (!state.bytes.has_ended && text.size() <= size) {
    text += WithPlainSpaces(Decode(*state.units, state.bytes, kBlockSize, state.saw_zero));
  }
  return state.status;
}

bool TextSource::at_end() const { return state_->bytes.has_ended && state_->first_piece.empty(); }

absl::StatusOr<std::string> ReadTextFile(const std::string& path, size_t most_mebibytes) {
  ASSIGN_OR_RETURN(TextSource source, TextSource::Open(path, most_mebibytes));
  std::string text;
  RETURN_IF_ERROR(source.Fill(text, text.max_size()));
  return text;
}

}  // namespace quatro
