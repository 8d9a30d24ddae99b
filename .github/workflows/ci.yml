# Tests every commit on the three systems. A tag vVERSION also makes a draft release.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch: # builds the installers and wheels, and releases nothing

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test-linux:
    runs-on: ubuntu-24.04
    container: python:3.11-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - run: .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2025, macos-15]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python dev.py test -n auto --dist loadfile

  installers:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    strategy:
      fail-fast: false
      matrix:
        include:
          # The builder's glibc sets the oldest that the bundle runs on, so it is not the runner's.
          - { system: linux, runner: ubuntu-24.04, container: "python:3.11-bookworm" }
          - { system: windows, runner: windows-2025 }
          - { system: macos, runner: macos-15 }
          - { system: macos, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    env:
      MACOS_SIGNING_IDENTITY: ${{ vars.MACOS_SIGNING_IDENTITY }}
    steps:
      - uses: actions/checkout@v6
      - if: matrix.system != 'linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - if: matrix.system == 'windows'
        run: choco install nsis --yes --no-progress
      - if: matrix.system == 'macos' && env.MACOS_SIGNING_IDENTITY != ''
        run: packaging/macos/import-credentials
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
      - name: Build and self-test
        run: python dev.py package ${{ matrix.system }}
      - uses: actions/upload-artifact@v6
        with:
          name: installers-${{ matrix.runner }}
          path: dist/beltminer*
          if-no-files-found: error

  wheels:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install "cibuildwheel>=3.3,<4"
      - run: python -m cibuildwheel --output-dir dist
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes libegl1 libgl1 libxkbcommon0
      - name: Self-test one wheel
        run: python -m pip install dist/*-cp312-*.whl && beltminer self-test
        env:
          QT_QPA_PLATFORM: offscreen
          QT_QPA_FONTDIR: resources/fonts # offscreen on Windows, Qt has no other fonts
      - uses: actions/upload-artifact@v6
        with:
          name: wheels-${{ matrix.runner }}
          path: dist/*.whl
          if-no-files-found: error

  # The LGPL wants Qt's source offered in the same place as the installers.
  qt-sources:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - run: python3 -m tools.package.qt_sources
      - uses: actions/upload-artifact@v6
        with:
          name: qt-sources
          path: dist/*.tar.xz
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test-linux, test, installers, wheels, qt-sources]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import app; print(app.__version__)')"
      - run: python3 -m tools.package.release_notes > notes.md
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: sha256sum beltminer* qt* pyside* > SHA256SUMS
        working-directory: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --notes-file notes.md
        env:
          GH_TOKEN: ${{ github.token }}
