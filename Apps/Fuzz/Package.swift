// swift-tools-version: 6.3
import PackageDescription

// A package of its own, since it links only with libFuzzer. `make fuzz` builds and runs it.
let package = Package(
  name: "Fuzz",
  platforms: [.macOS(.v14)],
  dependencies: [.package(name: "Sectional", path: "../..", traits: ["XML", "JSON", "ICU", "Markdown"])],
  targets: [.executableTarget(name: "Fuzz", dependencies: [.product(name: "Sectional", package: "Sectional")])]
)
