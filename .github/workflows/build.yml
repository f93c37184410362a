# Tests and installers on the three systems. A tag such as v1.2.3 also makes a release of them.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  HOYUK_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The app needs a C library as new as the one that it is built with.
    container: debian:12
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/
          if-no-files-found: error

  windows-setup:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install --yes bzip2 ca-certificates python3 python3-venv
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: python3 packaging/prove.py windows
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: dist/
          if-no-files-found: error

  windows:
    needs: windows-setup
    runs-on: windows-2025
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python run.py test
      - uses: actions/download-artifact@v8
        with:
          name: windows
          path: dist
      - name: Install it, and open a save in its window
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/*.exe).FullName /S -Wait
          $program = "$env:LOCALAPPDATA\Programs\hoyuk-desktop\hoyuk-desktop.exe"
          $app = Start-Process $program tests\samples\save-1.hoyuk -PassThru
          Start-Sleep 20
          $title = (Get-Process -Id $app.Id).MainWindowTitle
          Stop-Process -Id $app.Id
          if ($title -notlike "*Desktop*") { throw "The window's title is '$title'." }

  macos:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python run.py test
      - run: python packaging/build.py macos
      - name: Simulate and draw with the app in the disk image
        run: |
          hdiutil attach -readonly -mountpoint "$RUNNER_TEMP/disk" dist/*.dmg
          app=("$RUNNER_TEMP"/disk/*.app/Contents/MacOS/hoyuk-desktop)
          "${app[0]}" simulate hoyuk --games 2 --jobs 2
          "${app[0]}" render tests/samples/save-1.hoyuk "$RUNNER_TEMP/table.png"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: dist/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Check that the tag is the app's version
        run: test -f "hoyuk-desktop-${GITHUB_REF_NAME#v}-windows-setup.exe"
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum hoyuk-desktop-* > SHA256SUMS
          guide="$HOYUK_HOMEPAGE/blob/$GITHUB_REF_NAME/docs/install.md"
          gh release create "$GITHUB_REF_NAME" hoyuk-desktop-* SHA256SUMS --verify-tag \
            --notes "[Which file to take · Quel fichier choisir]($guide)"
