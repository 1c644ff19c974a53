# Copy to .github/workflows/rules.yml in a student's repository, next to its gamespec.yaml.
# Set the variable GAMESPEC_REPOSITORY to where your course keeps gamespec, as OWNER/NAME.
name: Rules
on: push
permissions:
  contents: read
jobs:
  rules:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: gh release download --repo "$SOURCE" --pattern gamespec-linux-x86_64 --output "$RUNNER_TEMP/gamespec"
        env:
          GH_TOKEN: ${{ github.token }}
          SOURCE: ${{ vars.GAMESPEC_REPOSITORY }}
      - run: chmod +x "$RUNNER_TEMP/gamespec" && "$RUNNER_TEMP/gamespec" run --format github
