#if XML
  import Sectional
  import SectionalExport
  import Testing

  @testable import SectionalCLI

  /// What the code says and what is refused. `Scripts/check-export` compiles the code and compares its frames.
  @MainActor
  struct ExportTests {
    private func export(_ body: String, attributes: String = "")
      throws -> UIKitExport
    {
      let xml = "<screen version=\"1\" \(attributes)>\n\(body)\n</screen>"
      return try UIKitExport(
        ScreenDocument(xml: xml, path: "shop.xml", options: .standard), environment: LayoutEnvironment())
    }

    private func refusals(_ body: String, attributes: String = "") throws -> [String] {
      try #require(throws: ScreenError.self) { try export(body, attributes: attributes) }.diagnostics.map(\.description)
    }

    @Test func writesAFunctionForEachSectionAndOneForTheLayout() throws {
      let export = try export(
        """
        <section id="top-picks">
          <compositional scroll="group-paging"><group width="2/3" height="90"><slot height="auto"/></group></compositional>
        </section>
        <section><list appearance="inset-grouped"/></section>
        """)
      #expect(export.warnings.isEmpty)
      #expect(
        export.source == """
          import UIKit

          /// The layout of "shop.xml", exported from Sectional.
          @MainActor
          enum ShopScreenLayout {
              /// The whole layout, for a data source that has the screen's sections in this order.
              static func makeLayout() -> UICollectionViewCompositionalLayout {
                  UICollectionViewCompositionalLayout { index, environment in
                      switch index {
                      case 0: return makeTopPicksSection()
                      case 1: return makeSection1(environment: environment)
                      default: return nil
                      }
                  }
              }

              static func makeTopPicksSection() -> NSCollectionLayoutSection {
                  let itemSize = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .estimated(44))
                  let item = NSCollectionLayoutItem(layoutSize: itemSize)

                  let groupSize = NSCollectionLayoutSize(
                      widthDimension: .fractionalWidth(2.0 / 3.0),
                      heightDimension: .absolute(90)
                  )
                  let group = NSCollectionLayoutGroup.horizontal(layoutSize: groupSize, subitems: [item])

                  let section = NSCollectionLayoutSection(group: group)
                  section.orthogonalScrollingBehavior = .groupPaging
                  return section
              }

              static func makeSection1(environment: NSCollectionLayoutEnvironment) -> NSCollectionLayoutSection {
                  let configuration = UICollectionLayoutListConfiguration(appearance: .insetGrouped)
                  return NSCollectionLayoutSection.list(using: configuration, layoutEnvironment: environment)
              }
          }

          """)
    }

    @Test func refusesEveryLayoutThatUIKitLacksByNameAndLine() throws {
      let found = try refusals(
        "<section id=\"a\"><masonry/></section>\n<section/>\n<section id=\"c\"><radial/></section>")
      #expect(found.count == 2)
      #expect(found.first?.hasPrefix("shop.xml:2:17: error: <masonry> of section \"a\"") == true)
      #expect(found.last?.hasPrefix("shop.xml:4:17: error: <radial> of section \"c\"") == true)
    }

    @Test func refusesALayoutThatOnlyAnotherEnvironmentHas() throws {
      let found = try refusals("<section><masonry if=\"env.regular\"/><list/></section>")
      #expect(found.first?.hasPrefix("shop.xml:2:10: error: <masonry>") == true)
    }

    @Test(arguments: [
      ("<flow/>", "last line"),
      ("<flow item-width=\"90\"/>", "last line"),
      ("<flow columns=\"3\" align=\"center\"/>", "short line"),
      ("<flow align=\"leading\" aspect-ratio=\"2\"/>", "aspect ratio"),
      (
        "<compositional><group repeat=\"3\"><slot width=\"9\"/><slot width=\"8\"/></group></compositional>",
        "one subitem"
      ),
      ("<compositional><group axis=\"custom\"><slot height=\"auto\"/></group></compositional>", "fixed frames"),
      ("<compositional><group axis=\"custom\"><slot><badge/></slot></group></compositional>", "only frames"),
      (
        "<compositional><group height=\"auto\"><slot><badge height=\"50%-2\"/></slot></group></compositional>", "varies"
      ),
      ("<header offset=\"0 50%\"><box/></header>", "is measured"),
      ("<list appearance=\"sidebar\"/><header width=\"100%-8\"><box/></header>", "margins"),
    ])
    func refusesWhatWouldOnlyBeClose(contents: String, reason: String) throws {
      #expect(try refusals("<section>\(contents)</section>").first?.contains(reason) == true)
    }

    @Test func refusesAListOnAHorizontalScreen() throws {
      let found = try refusals("<section><list/></section>", attributes: "axis=\"horizontal\"")
      #expect(found.first?.contains("vertically") == true)
    }

    @Test func asksOnlyAboutConditionsThatMatter() throws {
      let export = try export(
        "<section><list if=\"env.large-text\"/><flow columns=\"2\"/><box if=\"env.dark\"/></section>")
      let conditions = export.source.split(separator: "\n").filter { $0.contains(" if ") }
      #expect(conditions.count == 1 && conditions[0].contains("isAccessibilityCategory"))
      #expect(export.warnings.isEmpty)
    }

    @Test(arguments: [
      ("", "<section><flow item-width=\"{env.width}\" item-height=\"9\"/></section>", "exported as for 390x844"),
      ("", "<section if=\"env.regular\"/>", "list of sections"),
      ("", "<state name=\"on\" value=\"true\"/><section if=\"on\"/>", "the state \"on\""),
      ("", "<state name=\"on\" value=\"true\"/><section><list if=\"on\"/></section>", "the state \"on\""),
      ("", "<section><when-empty><box/></when-empty></section>", "<when-empty>"),
      ("", "<section><flow columns=\"2\" insets=\"8\"/><header><box/></header></section>", "while it is empty"),
      ("", "<section><compositional><group><slot><badge/></slot><badge/></group></compositional></section>", "badge#2"),
      ("insets=\"8\"", "<section/>", "contentInset"),
      ("anchor=\"end\"", "<section/>", "anchor"),
    ])
    func tellsWhatItLeavesToTheApp(attributes: String, body: String, words: String) throws {
      let export = try export(body, attributes: attributes)
      #expect(export.warnings.count == 1)
      #expect(export.warnings.first?.message.contains(words) == true)
      #expect(export.source.contains("/// - Note:"))
    }

    @Test func givesEverySectionItsOwnName() throws {
      let source = try export(["a-b", "a b", "class", "7", "🎨"].map { "<section id=\"\($0)\"/>" }.joined()).source
      let names = source.matches(of: /func (\w+)\(/).map(\.1)
      #expect(
        names == ["makeLayout", "makeABSection", "makeABSection2", "makeClassSection", "make7Section", "makeSection4"])
    }

    @Test func needsTheToolkitNamed() {
      let run = Run("export", "a.xml")
      #expect(run.status == 2 && run.errors.contains("--uikit"))
    }
  }
#endif
