name: Check and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The Linux app needs a glibc as new as its builder's, so that runner is pinned.
          - { os: ubuntu-24.04, python: "3.11" }
          - { os: windows-latest, python: "3.13" }
          # Apple silicon, where NumPy's wheel needs macOS 14: see docs/installing.md.
          - { os: macos-latest, python: "3.13" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}

      - name: Check, build, and play in a window
        if: runner.os == 'Linux'
        run: .ci/run

      - name: Check
        if: runner.os != 'Linux'
        run: python tools/check.py
      - name: Build
        if: runner.os != 'Linux' && !cancelled()
        run: python tools/build_app.py

      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: Blackjack-${{ runner.os }}
          path: dist/Blackjack-*
          compression-level: 0
          if-no-files-found: error

  newest-python:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.15" # as in .ci/newest_python
      - run: python tools/check.py
