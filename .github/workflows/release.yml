name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]

permissions:
  contents: read

env:
  TENGEN_SITE: ${{ vars.TENGEN_SITE }}

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Match the tag to the version
        run: |
          version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml says $version."
            exit 1
          fi
      - run: rustup update stable --no-self-update
      - run: scripts/licences

  web:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install the Rust that Cargo.toml names
        run: |
          rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$rust" --profile minimal --no-self-update
          rustup default "$rust"
      - name: Install a newer wasm-opt than Ubuntu's
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          release=version_$(sed -n 's/^BINARYEN_VERSION=//p' scripts/web-tools.sh)
          gh release download "$release" --repo WebAssembly/binaryen --pattern '*-x86_64-linux.tar.gz' --output - |
            tar --extract --gzip --directory "$RUNNER_TEMP"
          echo "$RUNNER_TEMP/binaryen-$release/bin" >>"$GITHUB_PATH"
      - run: scripts/web --build
      - name: Archive the bundle, under a name that site.yml reads
        run: |
          protocol=$(jq .protocol target/release/web/bundle.json)
          mkdir dist
          tar --create --gzip --owner 0 --group 0 --numeric-owner --directory target/release \
            --file "dist/tengen-${GITHUB_REF_NAME#v}-web-protocol-$protocol.tar.gz" web
      - uses: actions/upload-artifact@v6
        with:
          name: web
          path: dist/
          if-no-files-found: error

  package:
    needs: web
    strategy:
      matrix:
        include:
          # The programs need a C library as new as the builder's, so that is an old one.
          - { runner: ubuntu-latest, container: "rust:1-bookworm" }
          - { runner: windows-latest }
          - { runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install the Rust that Cargo.toml names
        run: |
          rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$rust" --profile minimal --no-self-update
          rustup default "$rust"
      - uses: actions/download-artifact@v7
        with:
          name: web
          path: bundle
      - run: tar -xzf bundle/*.tar.gz -C bundle
      - run: scripts/package
        env:
          TENGEN_WEB: bundle/web
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.runner }}
          path: dist/
          if-no-files-found: error

  # The only job that may write, and it runs none of the code that was built.
  publish:
    needs: package
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - name: Attach the packages to a draft release
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum tengen* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes \
            --title "Tengen ${GITHUB_REF_NAME#v}" tengen* SHA256SUMS
