name: Site

on:
  release:
    types: [released]
  workflow_dispatch:

permissions:
  contents: read

concurrency: site

defaults:
  run:
    shell: bash

jobs:
  # The releases are the store of bundles, so the site can always be made again from nothing.
  gather:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Fetch the newest bundle for each version of the protocol
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          tags=$(gh release list --exclude-drafts --exclude-pre-releases --limit 1000 --json tagName --jq '.[].tagName' |
            sort --reverse --version-sort)
          for tag in $tags; do
            assets=$(gh release view "$tag" --json assets --jq '.assets[].name')
            [[ $assets =~ -web-protocol-([0-9]+)\.tar\.gz ]] || continue
            folder=bundles/${BASH_REMATCH[1]}
            [ ! -d "$folder" ] || continue
            mkdir -p "$folder"
            gh release download "$tag" --pattern '*-web-protocol-*.tar.gz' --output - |
              tar --extract --gzip --strip-components 1 --directory "$folder"
          done
      - run: python3 packaging/web/make_site.py site bundles/*
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  publish:
    needs: gather
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
