# This workflow is checked with actionlint, and has not been run.
name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/cache@v4
        with:
          path: ~/.cache/lacquer/windows
          key: mingw-${{ hashFiles('packaging/windows/libraries', 'packaging/windows/recipes/*') }}
          restore-keys: mingw-
      - run: .ci/run
      - run: ./dev test-windows
      - uses: actions/upload-artifact@v4
        with:
          name: lacquer-linux-and-windows
          path: build/packages/lacquer*

  windows-msvc:
    runs-on: windows-2022
    env:
      VCPKG_BINARY_SOURCES: clear;files,${{ github.workspace }}/.cache/vcpkg,readwrite
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: ilammy/msvc-dev-cmd@v1
      - uses: actions/cache@v4
        with:
          path: .cache/vcpkg
          key: vcpkg-windows-${{ hashFiles('vcpkg.json') }}
          restore-keys: vcpkg-windows-
      - run: choco install --no-progress rsvg-convert
      - run: cmake --preset release --toolchain "$env:VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake"
      - run: cmake --build --preset release
      # The runner has no OpenGL beyond 1.1.
      - run: ctest --preset release --label-regex core --exclude-regex "Drawing|Effects|Lighting|Scene"
      - run: cmake --install build --component programs --prefix stage
      - run: Copy-Item build/bin/*.dll stage
      - run: build/vcpkg_installed/x64-windows/tools/Qt6/bin/windeployqt stage/lacquer.exe
      - uses: actions/upload-artifact@v4
        with:
          name: lacquer-windows-msvc
          path: stage

  macos:
    runs-on: macos-15
    env:
      # The first with std::to_chars for floats.
      MACOSX_DEPLOYMENT_TARGET: "13.3"
      VCPKG_BINARY_SOURCES: clear;files,${{ github.workspace }}/.cache/vcpkg,readwrite
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: .cache/vcpkg
          key: vcpkg-macos-${{ hashFiles('vcpkg.json') }}
          restore-keys: vcpkg-macos-
      - run: brew install autoconf autoconf-archive automake librsvg libtool nasm
      - run: git clone --depth 1 https://github.com/microsoft/vcpkg "$RUNNER_TEMP/vcpkg"
      - run: cmake --preset release --toolchain "$RUNNER_TEMP/vcpkg/scripts/buildsystems/vcpkg.cmake"
      - run: cmake --build --preset release
      - run: ctest --preset release --label-regex core
      # vcpkg's libraries are static here, so the bundle needs nothing more than a signature.
      - run: cmake --install build --component programs --prefix stage
      - run: codesign --force --deep --sign - stage/lacquer.app
      - run: hdiutil create -volname Lacquer -srcfolder stage lacquer.dmg
      - uses: actions/upload-artifact@v4
        with:
          name: lacquer-macos
          path: lacquer.dmg
