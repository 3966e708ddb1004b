let suites: [Suite] = [
  Suite(name: "diff", run: diffRows)
]

runSuites(suites, named: Array(CommandLine.arguments.dropFirst()))
