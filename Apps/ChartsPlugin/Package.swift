// swift-tools-version: 6.3
import PackageDescription

let package = Package(
  name: "ChartsPlugin",
  platforms: [.macOS(.v14)],
  // Your own package names Sectional by its URL and a version. Add "Graphics" to the traits for `render`.
  dependencies: [.package(name: "Sectional", path: "../..", traits: ["XML"])],
  targets: [
    .target(name: "Charts", dependencies: [.product(name: "Sectional", package: "Sectional")]),
    .executableTarget(
      name: "charts-sectional", dependencies: ["Charts", .product(name: "SectionalCLI", package: "Sectional")]),
  ]
)
