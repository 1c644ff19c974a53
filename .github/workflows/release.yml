name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  build:
    strategy:
      matrix:
        include:
          # The oldest glibc that we support, which is also Gradescope's.
          - {os: ubuntu-22.04, name: gamespec-linux-x86_64}
          - {os: macos-latest, name: gamespec-macos-arm64}
          - {os: windows-latest, name: gamespec-windows-x86_64, ending: .exe}
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: cargo build --release --locked
      - run: target/release/gamespec run --engine "target/release/gamespec engine mancala"
      - run: cp "target/release/gamespec${{ matrix.ending }}" "${{ matrix.name }}${{ matrix.ending }}"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: ${{ matrix.name }}${{ matrix.ending }}
  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" gamespec-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
