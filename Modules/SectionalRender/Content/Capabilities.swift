import SectionalCore

/// A model that has a title.
public protocol Titled {
  /// The title.
  var title: String { get }
}

/// A model that may have a subtitle.
public protocol Subtitled {
  /// The subtitle.
  var subtitle: String? { get }
}

/// A model that may have a picture.
public protocol Imaged {
  /// The picture's source.
  var image: String? { get }
}

/// A model that may have a colour.
public protocol Colored {
  /// The colour.
  var color: ThemeColor? { get }
}

/// A model that may have a font.
public protocol Fonted {
  /// The font.
  var font: TextFont? { get }
}

/// One thing that a type of content can show of any model that has it.
///
/// ```swift
/// Capability { (row: inout Row, model: any Counted) in row.value = String(model.count) }
/// ```
public struct Capability: Sendable {
  private let fill: @Sendable (inout any FillableContent, Any) -> Void

  /// Creates a capability. It applies wherever the content and the model both have the closure's types.
  public init<Content: FillableContent, Model>(_ fill: @escaping @Sendable (inout Content, Model) -> Void) {
    self.fill = { content, model in
      guard var typed = content as? Content, let model = model as? Model else { return }
      fill(&typed, model)
      content = typed
    }
  }

  fileprivate func apply(to content: inout any FillableContent, from model: Any) { fill(&content, model) }
}

/// Content that starts blank and takes what it can show from any model.
public protocol FillableContent: CellContent {
  /// Creates blank content.
  init()
  /// What it can show.
  static var capabilities: [Capability] { get }
}

extension FillableContent {
  /// Content of this type that shows all it can of a model.
  public static func filled(from model: Any, adding extra: [Capability] = []) -> any CellContent {
    var content: any FillableContent = Self()
    for capability in capabilities + extra { capability.apply(to: &content, from: model) }
    return content
  }
}

extension Row: FillableContent {
  /// Creates a blank row.
  public init() { self.init("") }

  /// A row shows a title, a subtitle, a picture, a colour as a swatch, and a font.
  public static let capabilities: [Capability] = [
    Capability { (row: inout Row, model: any Titled) in row.title = model.title },
    Capability { (row: inout Row, model: any Subtitled) in row.subtitle = model.subtitle },
    Capability { (row: inout Row, model: any Imaged) in row.image = model.image },
    Capability { (row: inout Row, model: any Colored) in row.swatch = model.color },
    Capability { (row: inout Row, model: any Fonted) in row.titleFont = model.font },
  ]
}

extension TextBlock: FillableContent {
  /// Creates blank text.
  public init() { self.init("") }

  /// Text shows a title, in a colour and a font.
  public static let capabilities: [Capability] = [
    Capability { (text: inout TextBlock, model: any Titled) in text.text = model.title },
    Capability { (text: inout TextBlock, model: any Colored) in text.color = model.color },
    Capability { (text: inout TextBlock, model: any Fonted) in text.font = model.font },
  ]
}

extension Box: FillableContent {
  /// Creates an empty box.
  public init() { self.init(nil) }

  /// A box shows a colour.
  public static let capabilities: [Capability] = [
    Capability { (box: inout Box, model: any Colored) in box.color = model.color }
  ]
}

extension Picture: FillableContent {
  /// Creates a picture with no source.
  public init() { self.init("") }

  /// A picture shows a model's picture.
  public static let capabilities: [Capability] = [
    Capability { (picture: inout Picture, model: any Imaged) in picture.source = model.image ?? "" }
  ]
}
