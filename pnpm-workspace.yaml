packages:
  - packages/*
  - examples
  - test
  - test/bench
  - test/extras

allowBuilds:
  better-sqlite3: true
  bun: true
  deno: true
  # These ship their binaries in optional dependencies and need no install script.
  classic-level: false
  esbuild: false
  msgpackr-extract: false
  sharp: false
  workerd: false
  # The optional tracing of bunyan.
  dtrace-provider: false
  # Their scripts download an engine for migrations, which no test runs.
  "@prisma/engines": false
  prisma: false

# Otherwise `npm start` would compile better-sqlite3, an optional peer of the stores.
autoInstallPeers: false

# `npm start` must not stop at a prompt when someone ran `npm install` first.
confirmModulesPurge: false
updateNotifier: false
