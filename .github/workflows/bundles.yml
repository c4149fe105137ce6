name: Bundles

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            program: shatterlab
          - os: windows-latest
            program: shatterlab.exe
          - os: macos-latest
            program: Shatterlab.app/Contents/MacOS/shatterlab
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build on Linux
        if: runner.os == 'Linux'
        run: ./run bundle
      - name: Build on Windows and macOS
        if: runner.os != 'Linux'
        run: |
          python -m pip install ".[bundle]"
          python -m resources.packaging.build
      - name: Self-test, away from the sources
        env:
          PROGRAM: ${{ matrix.program }}
          PYTHONUTF8: "1"
        run: |
          mv dist/shatterlab "$RUNNER_TEMP/cours d'été"
          cd "$RUNNER_TEMP"
          "./cours d'été/$PROGRAM" selftest
      - uses: actions/upload-artifact@v7
        with:
          name: shatterlab-${{ runner.os }}
          path: dist/shatterlab-*
