#!/usr/bin/env bash
# Usage: build_libraries.sh FOLDER [LIBRARY...]
# Cross-compiles Debian's source packages for Windows into FOLDER/prefix. A library that is there
# already, from the same recipe, is passed over, and one that was interrupted goes on.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cache=$1
prefix=$cache/prefix
triplet=x86_64-w64-mingw32
apt=(apt-get -qq -o "Dir::Etc::SourceList=$cache/apt/sources.list"
    -o "Dir::Etc::SourceParts=$cache/apt/none" -o "Dir::State::Lists=$cache/apt/lists"
    -o "Dir::Cache=$cache/apt" -o Debug::NoLocking=true -o "APT::Sandbox::User=$(id -un)")

# The source packages come from wherever this machine gets Debian's binary ones.
list_sources() {
    mkdir -p "$cache"/apt/{lists/partial,none}
    apt-get indextargets 'Created-By: Packages' 'Origin: Debian' --format \
        'deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(REPO_URI) $(RELEASE) $(COMPONENT)' |
        sort -u >"$cache/apt/sources.list"
    "${apt[@]}" update
}

# Unpacks the library's source, with Debian's patches, into $source, and keeps its licence.
unpack() {
    [[ ! -d $source ]] || return 0
    list_sources
    mkdir -p "$cache/source/$library" "$prefix/licences"
    (cd "$cache/source/$library" && "${apt[@]}" source --download-only "$library")
    rm -rf "$source.part"
    dpkg-source --no-copy -x "$cache/source/$library"/*.dsc "$source.part"
    cp "$source.part/debian/copyright" "$prefix/licences/$library.txt"
    mv "$source.part" "$source"
}

# Builds and installs the CMake project in the folder that is named first.
compile() {
    cmake -S "$1" -B "$cache/build/$library" -G Ninja --toolchain "$here/toolchain.cmake" \
        -DSANDTABLE_WINDOWS_PREFIX="$prefix" -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG -ffp-contract=off" \
        -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF --no-warn-unused-cli "${@:2}"
    cmake --build "$cache/build/$library" --parallel "$(nproc)" --target install
}

# The same for a library that has a configure script. The arguments go to that.
configure_and_make() {
    mkdir -p "$cache/build/$library"
    env -C "$cache/build/$library" "$source/configure" --host=$triplet --prefix="$prefix" \
        --disable-shared CC=$triplet-gcc-posix CFLAGS="-O2 -ffp-contract=off" "$@"
    make -C "$cache/build/$library" -j "$(nproc)" install
}

# Makes libNAME.a of C files. The arguments after the name go to the compiler.
archive() {
    mkdir -p "$cache/build/$library" "$prefix/lib"
    env -C "$cache/build/$library" $triplet-gcc-posix -O2 -DNDEBUG -ffp-contract=off -c "${@:2}"
    $triplet-ar rcs "$prefix/lib/lib$1.a" "$cache/build/$library"/*.o
}

# For large libraries in which the program spends little time. They compile a third faster.
light=(-DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG -ffp-contract=off")
qt=(-DBUILD_SHARED_LIBS=ON -DQT_BUILD_{EXAMPLES,TESTS}=OFF
    -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON "${light[@]}")

source "$here/recipes.sh"

libraries=("${@:2}")
((${#libraries[@]})) || libraries=("${all_libraries[@]}")
mkdir -p "$cache"/{build,built,logs}
for library in "${libraries[@]}"; do
    source=$cache/source/$library/tree
    recipe=$(declare -f "build_$library" compile configure_and_make archive && declare -p qt &&
        cat "$here/toolchain.cmake")
    [[ $recipe != "$(cat "$cache/built/$library" 2>/dev/null)" ]] || continue
    if [[ -f $cache/built/$library ]]; then
        rm -rf "$source" "$cache/built/$library" # The earlier recipe may have edited the source.
    fi
    echo "dev: building $library for Windows; see $cache/logs/$library" >&2
    "build_$library" &>"$cache/logs/$library"
    echo "$recipe" >"$cache/built/$library"
    rm -rf "${cache:?}/build/$library"
done
