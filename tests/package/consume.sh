#!/usr/bin/env bash
# usage: consume.sh install|deb|fetch SOURCE_FOLDER BUILD_FOLDER
# Gets gridsieve in one of those ways, builds the docs' programs against it, and runs them.
set -euo pipefail
way=$1 source_dir=$2 build=$3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# block LANGUAGE PAGE [NUMBER]
block() {
  awk -v fence='```' -v language="$1" -v wanted="${3:-1}" \
    '$0 == fence && on { exit } on; $0 == fence language && ++seen == wanted { on = 1 }' "$source_dir/$2"
}

cp -r "$source_dir/tests/package/consumer" .
block cpp README.md >consumer/readme.cpp
examples=$(seq "$(grep -c '^```cpp' "$source_dir/docs/library.md")")
for n in $examples; do block cpp docs/library.md "$n" >"consumer/example_$n.cpp"; done
block cmake docs/library.md >consumer/snippet.cmake

options=(-DCMAKE_PREFIX_PATH="$scratch/usr")
case $way in
  install) cmake --install "$build" --prefix usr ;;
  deb)
    cpack --config "$build/CPackConfig.cmake" -B packages
    dpkg-deb --field packages/*.deb Depends | grep libtbb
    dpkg-deb --extract packages/*.deb .
    ;;
  fetch)
    git init -q -b main repository
    cp -r "$source_dir"/{CMakeLists.txt,cmake,src} repository
    git -C repository add .
    git -C repository -c user.name=test -c user.email=test@example.org commit -qm sources
    sed -n '/^include(FetchContent)/,/^target_link/p' "$source_dir/docs/library.md" >consumer/snippet.cmake
    options=(-DGRIDSIEVE_URL="file://$scratch/repository" -DCMAKE_CXX_FLAGS=-DGRIDSIEVE_LONGEST_UNROLLED=10)
    for package in TBB fmt CLI11 simdjson pugixml absl Iconv GTest; do
      options+=("-DCMAKE_DISABLE_FIND_PACKAGE_$package=ON")
    done
    ;;
esac

cmake -S consumer -B out --no-warn-unused-cli "${options[@]}"
cmake --build out -j 2
diff <(out/my_generator) <(block text README.md)
for n in $examples; do diff <("out/example_$n") <(block text docs/library.md "$n"); done
if [[ $way != fetch ]]; then
  usr/bin/gridsieve generate --size 10 --count 1000 --puzzles -o corpus.zst
  usr/bin/gridsieve check corpus.zst
fi
