// swift-tools-version: 6.3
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
let traits: [String: String] = [
  "CLibXML2": "XML", "CPangoCairo": "Graphics", "CGtk": "Window", "CRapidJSON": "JSON", "CICU": "ICU",
  "CSQLite": "SQLite", "CCurl": "HTTP", "CMarkdown": "Markdown",
]

/// Each module, lowest first, with what it imports and what its tests need besides.
let modules: [(name: String, imports: [String], forTests: [String])] = [
  ("SectionalDiff", [], ["SectionalTesting"]),
  ("SectionalCore", ["SectionalDiff"], ["SectionalTesting"]),
  ("SectionalFlow", ["SectionalCore"], ["SectionalTesting"]),
  ("SectionalCompositional", ["SectionalCore"], ["SectionalTesting"]),
  ("SectionalCollection", ["SectionalCore"], ["SectionalTesting", "SectionalFlow", "SectionalCompositional"]),
  ("SectionalUIKit", ["SectionalCollection", "SectionalFlow", "SectionalCompositional"], ["SectionalTesting"]),
  ("SectionalRender", ["SectionalCore"], ["SectionalTesting", "SectionalTerminal"]),
  ("SectionalData", ["SectionalCore"], ["SectionalTesting"]),
  ("SectionalPlugins", ["SectionalData", "SectionalRender", "CPosix"], ["SectionalTesting"]),
  ("SectionalProse", ["SectionalPlugins", "CLibXML2", "CMarkdown"], ["Sectional", "SectionalTesting"]),
  ("SectionalJSON", ["SectionalPlugins", "CRapidJSON"], ["SectionalTesting"]),
  ("SectionalStore", ["SectionalJSON"], ["SectionalTesting"]),
  ("SectionalICU", ["SectionalPlugins", "CICU"], ["SectionalTesting"]),
  ("SectionalSQLite", ["SectionalPlugins", "CSQLite"], ["Sectional", "SectionalTesting"]),
  ("SectionalHTTP", ["SectionalPlugins", "CCurl"], ["Sectional", "SectionalCLI"]),
  (
    "SectionalStandard",
    ["SectionalJSON", "SectionalICU", "SectionalSQLite", "SectionalHTTP", "SectionalFlow", "SectionalCompositional"],
    ["Sectional", "SectionalTesting"]
  ),
  (
    "SectionalScreen", ["SectionalCollection", "SectionalCompositional", "SectionalData", "SectionalRender"],
    ["SectionalCompositional", "SectionalTesting"]
  ),
  ("SectionalScripting", ["SectionalScreen", "SectionalJSON"], ["Sectional", "SectionalTesting"]),
  (
    "SectionalConfig", ["SectionalScripting", "SectionalProse", "CLibXML2"],
    ["Sectional", "SectionalTesting"]
  ),
  ("SectionalCairo", ["SectionalData", "SectionalRender", "CPangoCairo"], ["Sectional"]),
  (
    "SectionalGTK", ["SectionalScreen", "SectionalCairo", "SectionalICU", "CGtk"],
    ["Sectional", "SectionalTesting", "SectionalPreview", "SectionalTool", "Examples", "Packages"]
  ),
  ("SectionalTerminal", ["SectionalScreen"], ["Sectional"]),
  ("SectionalTesting", ["SectionalScripting", "SectionalCompositional"], ["Sectional"]),
  (
    "Sectional",
    [
      "SectionalStandard", "SectionalStore", "SectionalScreen", "SectionalConfig", "SectionalCairo",
      "SectionalTerminal",
    ],
    ["Examples"]
  ),
  ("SectionalExport", ["SectionalConfig", "SectionalFlow", "SectionalCompositional"], ["Sectional"]),
  ("SectionalPreview", ["Sectional", "SectionalGTK", "SectionalTerminal"], []),
  ("SectionalLauncher", ["Sectional", "SectionalGTK"], []),
  (
    "SectionalCLI", ["SectionalPreview", "SectionalLauncher", "SectionalExport", "SectionalTesting"], ["SectionalTool"]
  ),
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
    .trait(name: "JSON", description: "Fast JSON, with members in order and a place for each fault, with RapidJSON."),
    .trait(name: "ICU", description: "Locales, time zones and Unicode's order of text, with ICU."),
    .trait(name: "SQLite", description: "Read SQLite databases, a page at a time."),
    .trait(name: "HTTP", description: "Load data, images and screens from allowed hosts, with libcurl."),
    .trait(name: "Markdown", description: "Show GitHub's Markdown, with cmark-gfm.", enabledTraits: ["XML"]),
  ],
  targets: [
    .systemLibrary(
      name: "CLibXML2", path: "Modules/CLibXML2", pkgConfig: "libxml-2.0", providers: [.apt(["libxml2-dev"])]),
    .systemLibrary(
      name: "CPangoCairo", path: "Modules/CPangoCairo",
      pkgConfig: pkgConfig(
        own: "CPangoCairo/sectional-pangocairo.pc", stock: "pangocairo pangoft2 gdk-pixbuf-2.0 libpng lcms2"),
      providers: [.apt(["libpango1.0-dev", "libcairo2-dev", "libgdk-pixbuf-2.0-dev", "liblcms2-dev"])]),
    .systemLibrary(
      name: "CGtk", path: "Modules/CGtk", pkgConfig: pkgConfig(own: "CGtk/sectional-gtk.pc", stock: "gtk4"),
      providers: [.apt(["libgtk-4-dev"])]),
    .systemLibrary(name: "CSQLite", path: "Modules/CSQLite", providers: [.apt(["libsqlite3-dev"])]),
    .systemLibrary(name: "CCurl", path: "Modules/CCurl", providers: [.apt(["libcurl4-openssl-dev"])]),
    .systemLibrary(
      name: "CMarkdown", path: "Modules/CMarkdown",
      providers: [.apt(["libcmark-gfm-dev", "libcmark-gfm-extensions-dev"])]),
    .systemLibrary(name: "CPosix", path: "Modules/CPosix"),
    // SwiftPM compiles these whatever the traits, so without its own each is empty.
    .target(
      name: "CRapidJSON", path: "Modules/CRapidJSON", cxxSettings: [.define("SECTIONAL_JSON", .when(traits: ["JSON"]))]),
    .target(
      name: "CICU", path: "Modules/CICU", cxxSettings: [.define("SECTIONAL_ICU", .when(traits: ["ICU"]))],
      linkerSettings: ["icui18n", "icuuc"].map { .linkedLibrary($0, .when(traits: ["ICU"])) }),
    .target(name: "TimeLimit", path: "Tests/TimeLimit", publicHeadersPath: "."),
    .executableTarget(name: "SectionalTool", dependencies: dependencies(["SectionalCLI"]), path: "Apps/SectionalTool"),
    .executableTarget(
      name: "Examples", dependencies: dependencies(["Sectional", "SectionalGTK"]), path: "Apps/Examples"),
    .executableTarget(
      name: "Packages", dependencies: dependencies(["Sectional", "SectionalGTK"]), path: "Apps/Packages"),
    .executableTarget(
      name: "Benchmarks",
      dependencies: dependencies(["Sectional", "SectionalGTK", "SectionalDiff", "SectionalTesting"]),
      path: "Apps/Benchmarks"),
    .executableTarget(
      name: "Simulation", dependencies: dependencies(["Sectional", "SectionalTesting"]), path: "Apps/Simulation"),
  ]
    + modules.flatMap { module in
      [
        Target.target(name: module.name, dependencies: dependencies(module.imports), path: "Modules/\(module.name)"),
        .testTarget(
          name: "\(module.name)Tests", dependencies: dependencies([module.name, "TimeLimit"] + module.forTests)),
      ]
    },
  cxxLanguageStandard: .cxx17
)
