// For the command of this repository, which pins this package's exact version. Not a public API.

export { type Administration, administer, migrate } from "./bullmq/administration.js";
export { STATES } from "./bullmq/backend.js";
