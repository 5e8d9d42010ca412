// In GCC 12.2, std::filesystem::path gives its text as UTF-8, but takes it as the C locale's. Every
// program is linked so that this stands in for the function that it does that with.

#include <codecvt>
#include <locale>

std::codecvt_base::result WidenUtf8(const void* /*facet*/, std::mbstate_t& state, const char* from,
                                    const char* from_end, const char*& from_next, wchar_t* to,
                                    wchar_t* to_end, wchar_t*& to_next) asm(QUATRO_WIDEN_SYMBOL);

std::codecvt_base::result WidenUtf8(const void* /*facet*/, std::mbstate_t& state, const char* from,
                                    const char* from_end, const char*& from_next, wchar_t* to,
                                    wchar_t* to_end, wchar_t*& to_next) {
  return std::codecvt_utf8_utf16<wchar_t>().in(state, from, from_end, from_next, to, to_end,
                                               to_next);
}
