# A toolchain for Debian's aarch64 cross compiler. It looks for Abseil and ICU among this system's
# arm64 packages, and under CMAKE_PREFIX_PATH.

set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
