packages: [packages/*, apps/*, agreement, bench]
allowBuilds: { pnpm: true }
permissions: { tsdown: { skills: false } }
# Tests read only that package's copy of Jenkins's JUnit schema.
overrides: { "mocha-junit-reporter>mocha": "-" }
# Firefox ESR cannot emulate a colour scheme, and Playwright would refuse to open a page in it.
patchedDependencies:
  playwright-core@1.66.1: patches/playwright-core@1.66.1.patch
