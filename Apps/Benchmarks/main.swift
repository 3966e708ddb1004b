var suites: [Suite] = [
  Suite(name: "diff", run: diffRows), Suite(name: "geometry", run: geometryRows),
  Suite(name: "layouts", run: layoutRows), Suite(name: "updates", run: updateRows),
  Suite(name: "items", run: itemRows), Suite(name: "state", run: stateRows), Suite(name: "loading", run: loadingRows),
  Suite(name: "commands", run: commandRows),
  Suite(name: "whole", run: wholeContentRows), Suite(name: "images", run: imageRows),
  Suite(name: "data", run: dataRows), Suite(name: "sqlite", run: databaseRows),
  Suite(name: "sorting", run: sortingRows), Suite(name: "audit", run: auditRows), Suite(name: "store", run: storeRows),
  Suite(name: "pages", run: pageRows), Suite(name: "prose", run: proseRows),
]
#if Window
  suites += [Suite(name: "window", run: windowRows), Suite(name: "launch", run: launchRows)]
#endif

runSuites(suites, named: CommandLine.arguments.dropFirst().filter { $0 != largeFlag })
