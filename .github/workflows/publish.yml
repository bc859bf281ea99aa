# This workflow is checked by actionlint, and has never run on GitHub.
# It needs no token. Each package on npm must name this file as its trusted publisher: see CONTRIBUTING.md.
name: Publish

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/ci.yml

  publish:
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      # npm exchanges this for a short-lived credential, and signs the provenance statement with it.
      id-token: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Take an npm that can publish with no token, which pnpm calls
        run: npm install --global "npm@^11.15.0"
      - name: Check that the tag names the version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - name: Name this repository in each package, as trusted publishing requires
        run: |
          for folder in packages/*; do
            (cd "$folder" && npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git" "repository.directory=$folder")
          done
      - name: Publish
        # A tag is checked out on no branch, and the step above has changed the tree.
        run: npm run release -- --no-git-checks
