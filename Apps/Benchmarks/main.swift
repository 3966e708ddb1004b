let suites: [Suite] = [
  Suite(name: "diff", run: diffRows), Suite(name: "geometry", run: geometryRows),
  Suite(name: "updates", run: updateRows), Suite(name: "audit", run: auditRows),
]

runSuites(suites, named: Array(CommandLine.arguments.dropFirst()))
