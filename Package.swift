// swift-tools-version: 6.2
import PackageDescription

// Stock .pc files carry flags that SwiftPM warns about, also in every dependent package, so Linux gets our own.
// SwiftPM splits this value at white space, so in a folder that has any, the stock file must do.
func pkgConfig(own: String, stock: String) -> String {
  #if os(Linux)
    Context.packageDirectory.contains(where: \.isWhitespace) ? stock : "\(Context.packageDirectory)/Modules/\(own)"
  #else
    stock
  #endif
}

/// The trait that each C library sits behind.
let traits: [String: String] = ["CLibXML2": "XML", "CPangoCairo": "Graphics", "CGtk": "Window"]

/// Each module, lowest first, with what it imports and what its tests need besides.
let modules: [(name: String, imports: [String], forTests: [String])] = [
  ("SectionalDiff", [], ["SectionalTesting"]),
  ("SectionalCore", ["SectionalDiff"], ["SectionalTesting"]),
  ("SectionalFlow", ["SectionalCore"], ["SectionalTesting"]),
  ("SectionalCompositional", ["SectionalCore"], ["SectionalTesting"]),
  ("SectionalCollection", ["SectionalCore"], ["SectionalTesting", "SectionalFlow", "SectionalCompositional"]),
  ("SectionalRender", ["SectionalCore"], ["SectionalTesting", "SectionalTerminal"]),
  ("SectionalPlugins", ["SectionalCore", "SectionalRender", "CPosix"], ["SectionalTesting"]),
  (
    "SectionalStandard", ["SectionalPlugins", "SectionalFlow", "SectionalCompositional"],
    ["Sectional", "SectionalTesting"]
  ),
  ("SectionalScreen", ["SectionalCollection", "SectionalRender"], ["SectionalCompositional", "SectionalTesting"]),
  (
    "SectionalConfig", ["SectionalScreen", "SectionalPlugins", "CLibXML2"],
    ["Sectional", "SectionalTesting"]
  ),
  ("SectionalCairo", ["SectionalRender", "CPangoCairo"], ["Sectional"]),
  (
    "SectionalGTK", ["SectionalScreen", "SectionalCairo", "CGtk"],
    ["Sectional", "SectionalPreview", "SectionalTool", "Examples"]
  ),
  ("SectionalTerminal", ["SectionalScreen"], ["Sectional"]),
  ("SectionalTesting", ["SectionalScreen"], ["Sectional"]),
  (
    "Sectional", ["SectionalStandard", "SectionalScreen", "SectionalConfig", "SectionalCairo", "SectionalTerminal"],
    ["Examples"]
  ),
  ("SectionalExport", ["SectionalConfig", "SectionalFlow", "SectionalCompositional"], ["Sectional"]),
  ("SectionalPreview", ["Sectional", "SectionalGTK", "SectionalTerminal"], []),
  ("SectionalCLI", ["SectionalPreview", "SectionalExport", "SectionalTesting"], ["SectionalTool"]),
]

/// Some targets, with every module that they import in turn.
///
/// SwiftPM rebuilds a target only when a direct dependency changes. With less than this, a build after a change to a
/// low module's types keeps stale code in the modules above, and crashes.
func dependencies(_ names: [String]) -> [Target.Dependency] {
  var all = names
  for module in modules.reversed() where all.contains(module.name) {
    all += module.imports.filter { !all.contains($0) && traits[$0] == nil }
  }
  return all.map { .target(name: $0, condition: traits[$0].flatMap { .when(traits: [$0]) }) }
}

let package = Package(
  name: "Sectional",
  platforms: [.iOS(.v17), .macOS(.v14)],
  products: [.executable(name: "sectional", targets: ["SectionalTool"])]
    + modules.map { .library(name: $0.name, targets: [$0.name]) },
  traits: [
    .default(enabledTraits: ["XML"]),
    .trait(name: "XML", description: "Load screens from XML, with libxml2."),
    .trait(name: "Graphics", description: "Real fonts and images, and PNG, SVG and PDF, with Pango and Cairo."),
    .trait(name: "Window", description: "A live window, with GTK 4.", enabledTraits: ["Graphics"]),
  ],
  targets: [
    .systemLibrary(
      name: "CLibXML2", path: "Modules/CLibXML2", pkgConfig: "libxml-2.0", providers: [.apt(["libxml2-dev"])]),
    .systemLibrary(
      name: "CPangoCairo", path: "Modules/CPangoCairo",
      pkgConfig: pkgConfig(own: "CPangoCairo/sectional-pangocairo.pc", stock: "pangocairo gdk-pixbuf-2.0 libpng"),
      providers: [.apt(["libpango1.0-dev", "libcairo2-dev", "libgdk-pixbuf-2.0-dev"])]),
    .systemLibrary(
      name: "CGtk", path: "Modules/CGtk", pkgConfig: pkgConfig(own: "CGtk/sectional-gtk.pc", stock: "gtk4"),
      providers: [.apt(["libgtk-4-dev"])]),
    .systemLibrary(name: "CPosix", path: "Modules/CPosix"),
    .executableTarget(name: "SectionalTool", dependencies: dependencies(["SectionalCLI"]), path: "Apps/SectionalTool"),
    .executableTarget(
      name: "Examples", dependencies: dependencies(["Sectional", "SectionalGTK"]), path: "Apps/Examples"),
    .executableTarget(
      name: "Benchmarks",
      dependencies: dependencies(["Sectional", "SectionalGTK", "SectionalDiff", "SectionalTesting"]),
      path: "Apps/Benchmarks"),
  ]
    + modules.flatMap { module in
      [
        Target.target(name: module.name, dependencies: dependencies(module.imports), path: "Modules/\(module.name)"),
        .testTarget(name: "\(module.name)Tests", dependencies: dependencies([module.name] + module.forTests)),
      ]
    }
)
