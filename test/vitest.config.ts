import { availableParallelism } from "node:os";
import { configDefaults, defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** These are short files that take long, so by the usual order they would start last, and end alone. */
const LONG = /inbox\/.*(contract|crashes|model)|faults\.slow/;

class LongFilesFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isLong = ({ moduleId }: TestSpecification): number => Number(LONG.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isLong(b) - isLong(a));
  }
}

const runsSlowTests = (mode: string): boolean => Boolean(process.env.PARTYFLOW_TEST_ALL) || mode === "slow";

export default defineConfig(({ mode }) => ({
  test: {
    // Installs, hosts, the differential suites, and the long cases on servers run under `.ci/run`, or with `--mode slow`.
    exclude: [...configDefaults.exclude, "hosts/project/**", ...(runsSlowTests(mode) ? [] : ["**/*.slow.*"])],
    // A dot for each test shows that the quick ones are moving.
    reporters: runsSlowTests(mode) ? "default" : "dot",
    sequence: { sequencer: LongFilesFirst },
    globalSetup: "support/announce.js",
    // Most tests wait on a socket or a clock, so more files than cores can run at once. The slow ones start processes too.
    maxWorkers: Math.max(availableParallelism(), runsSlowTests(mode) ? 3 : 4),
    // Most tests fail a delivery on purpose. Those that are about the log spy on it.
    onConsoleLog: (text: string) => !text.startsWith("partyflow-webhooks: "),
    testTimeout: 30_000,
    hookTimeout: 60_000,
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    expect: { poll: { timeout: 15_000, interval: 10 } },
    env: { PARTYFLOW_SIGNING_SECRET: "" },
    // Tests load the built packages as Node does for a user, with no transform.
    server: { deps: { external: [/packages\/\w+\/dist/] } },
  },
}));
