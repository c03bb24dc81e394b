packages: [packages/*, apps/*]
allowBuilds: { pnpm: true }
permissions: { tsdown: { skills: false } }
