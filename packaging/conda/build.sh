#!/usr/bin/env bash
# conda-build runs this among the sources that meta.yaml lists.
set -eo pipefail

# The four private libraries go in lib/undertone, where they clash with no other package.
stage=$SRC_DIR/stage
mkdir -p "$stage"/{include,lib} "$PREFIX/lib/undertone"

# build FOLDER PREFIX [OPTION]...
build() {
    # shellcheck disable=SC2086
    cmake -S "$1" -B "build-$1" -G Ninja $CMAKE_ARGS -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$2" -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_PREFIX_PATH="$stage;$PREFIX" \
        -DCMAKE_INSTALL_RPATH="$PREFIX/lib/undertone;$PREFIX/lib" \
        -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}=BOTH "${@:3}"
    cmake --build "build-$1" --parallel "$CPU_COUNT"
    cmake --install "build-$1"
}

# shellcheck disable=SC2086
$CC $CFLAGS $LDFLAGS -shared -fPIC -Ilibcsv -Wl,-soname,libcsv.so.3 -o "$stage/lib/libcsv.so.3" libcsv/libcsv.c
ln -s libcsv.so.3 "$stage/lib/libcsv.so"
cp libcsv/csv.h "$stage/include"
build libxlsxwriter "$stage" -DBUILD_SHARED_LIBS=ON
build md4c "$stage" -DBUILD_SHARED_LIBS=ON -DBUILD_MD2HTML_EXECUTABLE=OFF
build qtkeychain "$stage" -DBUILD_SHARED_LIBS=ON -DBUILD_WITH_QT6=ON -DBUILD_TRANSLATIONS=OFF -DBUILD_TESTING=OFF
cp -P "$stage"/lib/lib{csv,xlsxwriter,md4c,qt6keychain}.so.* "$PREFIX/lib/undertone"

build undertone "$PREFIX" -DCMAKE_UNITY_BUILD=ON
