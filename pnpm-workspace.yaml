packages: [packages/*, apps/*, bench]
allowBuilds: { pnpm: true }
permissions: { tsdown: { skills: false } }
# Tests read only that package's copy of Jenkins's JUnit schema.
overrides: { "mocha-junit-reporter>mocha": "-" }
