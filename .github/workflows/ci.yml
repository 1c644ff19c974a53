name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-24.04
    container: rust:bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: git config --global safe.directory "$PWD" && rustup component add clippy rustfmt
      - uses: taiki-e/install-action@v2
        with:
          tool: nextest
      - run: bash .ci/run
