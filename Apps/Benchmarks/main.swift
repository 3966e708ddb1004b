let suites: [Suite] = [
  Suite(name: "diff", run: diffRows), Suite(name: "geometry", run: geometryRows),
  Suite(name: "updates", run: updateRows),
]

runSuites(suites, named: Array(CommandLine.arguments.dropFirst()))
