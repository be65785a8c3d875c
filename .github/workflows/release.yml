name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: bash .ci/run
      - name: Build with this release's addresses
        run: npm run build
        env:
          RELEASE_TAG: ${{ github.ref_name }}
          RELEASE_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
      - name: Publish the zip and the manifest
        run:
          gh release create "$GITHUB_REF_NAME" dist/battleline.zip dist/battleline/module.json --verify-tag
          --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
