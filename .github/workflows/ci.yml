# This workflow is checked by actionlint, and has never run on GitHub.
name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 4 * * 1"
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        # Node 20 has reached its end of life. It stays for as long as supporting it costs nothing.
        node: [20, 22, 24, 26]
    steps:
      - uses: actions/checkout@v5
        with:
          # The upgrade tests build the earlier releases from history.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: ${{ runner.temp }}/micromamba/micromamba
          init-shell: none
      - run: echo "$RUNNER_TEMP/micromamba" >> "$GITHUB_PATH"
      - name: Take the newest BullMQ in place of the pinned one, and the newest drivers and frameworks
        if: github.event_name == 'schedule'
        run: |
          newest=$(npm view bullmq version)
          echo "::notice::If this run passes, BullMQ can be pinned to $newest."
          sed -i -E "s/\"bullmq\": \"[^\"]+\"/\"bullmq\": \"$newest\"/" package.json packages/inbox/package.json examples/package.json test/package.json
          npx --yes pnpm@10.34.10 update --recursive --latest --lockfile-only ioredis pg express fastify hono
      - run: .ci/run
