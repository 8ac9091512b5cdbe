name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 240
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Make room for three builds of Bevy
        run: sudo rm -rf /usr/local/lib/android /usr/share/dotnet
      - name: Allow network namespaces, without which the tests of NAT and of the browser are skipped
        run: |
          sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
          unshare -rn true
      - name: Install the Rust that Cargo.toml names
        run: |
          rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$rust" --profile minimal --component rustfmt,clippy --no-self-update
          rustup default "$rust"
      - name: Install the actionlint that scripts/lint-workflows names
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          release=v$(sed -n 's/^find_tool actionlint \([0-9.]*\).*/\1/p' scripts/lint-workflows)
          mkdir "$RUNNER_TEMP/bin"
          gh release download "$release" --repo rhysd/actionlint --pattern '*_linux_amd64.tar.gz' --output - |
            tar --extract --gzip --directory "$RUNNER_TEMP/bin" actionlint
          echo "$RUNNER_TEMP/bin" >>"$GITHUB_PATH"
      - run: .ci/run

  other:
    name: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install the Rust that Cargo.toml names
        run: |
          rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$rust" --profile minimal --no-self-update
          rustup default "$rust"
      - run: scripts/test
