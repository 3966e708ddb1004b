// swift-tools-version: 6.3
import PackageDescription

// Builds SectionalUIKit with its shell, on the stand-in for UIKit. The sources are links to the main package's, which
// cannot have a module of that name itself. Scripts/check-uikit runs the tests.
let engine: [Target.Dependency] = ["SectionalDiff", "SectionalCore"]
let layouts: [Target.Dependency] = ["SectionalFlow", "SectionalCompositional", "SectionalCollection"]

let package = Package(
  name: "UIKitHost",
  targets: [
    .target(name: "UIKit"),
    .target(name: "SectionalDiff"),
    .target(name: "SectionalCore", dependencies: ["SectionalDiff"]),
    .target(name: "SectionalFlow", dependencies: engine),
    .target(name: "SectionalCompositional", dependencies: engine),
    .target(name: "SectionalCollection", dependencies: engine),
    .target(name: "SectionalUIKit", dependencies: engine + layouts + ["UIKit"]),
    .target(
      name: "UIKitExamples", dependencies: engine + layouts + ["UIKit", "SectionalUIKit"],
      // As in a new Xcode project.
      swiftSettings: [.defaultIsolation(MainActor.self)]),
    .target(name: "TimeLimit", publicHeadersPath: "."),
    .testTarget(
      name: "ShellTests", dependencies: engine + layouts + ["UIKit", "SectionalUIKit", "UIKitExamples", "TimeLimit"],
      // Swift Testing would load its additions to the real UIKit.
      swiftSettings: [.unsafeFlags(["-Xfrontend", "-disable-cross-import-overlays"])]),
  ]
)
