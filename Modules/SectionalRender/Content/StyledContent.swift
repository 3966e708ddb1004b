import SectionalCore

/// Content with a size, spacing, decoration or meaning. The modifiers of ``CellContent`` make one.
///
/// Padding and paint apply in order, from the inside out, as in SwiftUI. A margin is always outermost.
public struct StyledContent: CellContent {
  /// What is styled.
  public var content: any CellContent
  /// The style.
  public var style: BoxStyle

  /// Its id, label and action.
  public var semantics: SemanticAttributes = SemanticAttributes()

  /// Gives content a style.
  public init(_ content: any CellContent, style: BoxStyle) {
    self.content = content
    self.style = style
  }

  /// Makes the node of the box and its content.
  public func makeNode(in context: ContentContext) -> ContentNode { BoxNode(self, context: context) }
}

/// Some sides of a box.
public struct BoxEdges: OptionSet, Sendable {
  /// One bit a side.
  public let rawValue: UInt8

  /// Creates a set from its bits.
  public init(rawValue: UInt8) { self.rawValue = rawValue }

  /// The top.
  public static let top: BoxEdges = BoxEdges(rawValue: 1)
  /// The side at which reading begins.
  public static let leading: BoxEdges = BoxEdges(rawValue: 2)
  /// The bottom.
  public static let bottom: BoxEdges = BoxEdges(rawValue: 4)
  /// The side at which reading ends.
  public static let trailing: BoxEdges = BoxEdges(rawValue: 8)
  /// Leading and trailing.
  public static let horizontal: BoxEdges = [.leading, .trailing]
  /// Top and bottom.
  public static let vertical: BoxEdges = [.top, .bottom]
  /// All four.
  public static let all: BoxEdges = [.horizontal, .vertical]

  fileprivate func insets(_ points: Double) -> Insets {
    func length(_ edge: BoxEdges) -> Double { contains(edge) ? points : 0 }
    return Insets(top: length(.top), leading: length(.leading), bottom: length(.bottom), trailing: length(.trailing))
  }
}

extension StyledContent {
  /// A plain box around it, which takes over what it means and how it stands in its stack.
  fileprivate var wrapped: StyledContent {
    var (inner, outer) = (self, BoxStyle())
    swap(&inner.style.alignment, &outer.alignment)
    swap(&inner.style.grow, &outer.grow)
    swap(&inner.style.layoutPriority, &outer.layoutPriority)
    swap(&inner.style.margin, &outer.margin)
    // A stack stretches the outer box, and that its content.
    for length in [\BoxStyle.width, \.height, \.maxWidth, \.maxHeight] {
      swap(&inner.style[keyPath: length], &outer[keyPath: length])
    }
    inner.semantics = SemanticAttributes()
    var box = StyledContent(inner, style: outer)
    box.semantics = semantics
    return box
  }
}

extension CellContent {
  /// Changes its style, or that of a new box around it where one box cannot hold both what it has and the change.
  private func layered(if needsBox: (BoxStyle) -> Bool, _ change: (inout BoxStyle) -> Void) -> StyledContent {
    let own = styled { _ in }
    return (needsBox(own.style) ? own.wrapped : own).styled(change)
  }
  /// Changes any part of the style.
  public func styled(_ change: (inout BoxStyle) -> Void) -> StyledContent {
    var styled = self as? StyledContent ?? StyledContent(self, style: BoxStyle())
    change(&styled.style)
    return styled
  }

  /// Changes any part of what it means and does.
  public func described(_ change: (inout SemanticAttributes) -> Void) -> StyledContent {
    var styled = styled { _ in }
    change(&styled.semantics)
    return styled
  }

  /// Gives it a name that scripts and `sectional layout` know it by, and that a control's value is kept under.
  public func id(_ id: String) -> StyledContent { described { $0.id = id } }

  /// Sets what a screen reader says in place of its text.
  public func accessibilityLabel(_ label: String) -> StyledContent { described { $0.label = label } }

  /// Has a screen reader say it when it appears or changes, as a message should be.
  public func announced() -> StyledContent { described { $0.isAnnounced = true } }

  /// Sets what a window shows while the pointer rests on it.
  public func tooltip(_ text: String) -> StyledContent { described { $0.tooltip = text } }
  /// Dims it, and keeps its buttons and controls from taking input.
  public func disabled(_ isDisabled: Bool = true) -> StyledContent { described { $0.isDisabled = isDisabled } }

  /// Sets its own width or height.
  public func size(width: Double? = nil, height: Double? = nil) -> StyledContent {
    styled { ($0.width, $0.height) = (width.map { .points($0) } ?? $0.width, height.map { .points($0) } ?? $0.height) }
  }

  /// Sets its width or height as a fraction of its stack's inner size.
  public func relativeSize(width: Double? = nil, height: Double? = nil) -> StyledContent {
    styled {
      ($0.width, $0.height) = (width.map { .fraction($0) } ?? $0.width, height.map { .fraction($0) } ?? $0.height)
    }
  }

  /// Sets width over height.
  public func aspectRatio(_ ratio: Double) -> StyledContent { styled { $0.aspectRatio = ratio } }
  /// Adds room around it, and around any size or background that it has so far.
  public func padding(_ insets: Insets) -> StyledContent {
    layered(if: \.hasPaintOrRatio) { style in
      style.padding = style.padding + insets
      let lengths: [(WritableKeyPath<BoxStyle, BoxStyle.Length?>, Double)] = [
        (\.width, insets.horizontal), (\.minWidth, insets.horizontal), (\.maxWidth, insets.horizontal),
        (\.height, insets.vertical), (\.minHeight, insets.vertical), (\.maxHeight, insets.vertical),
      ]
      for (length, added) in lengths {
        if let points = style[keyPath: length]?.points { style[keyPath: length] = .points(points + added) }
      }
    }
  }

  /// Adds equal room on all sides.
  public func padding(_ points: Double) -> StyledContent { padding(Insets(points)) }
  /// Adds room on some sides.
  public func padding(_ edges: BoxEdges = .all, _ points: Double = 16) -> StyledContent {
    padding(edges.insets(points))
  }
  /// Adds room outside all its backgrounds.
  public func margin(_ insets: Insets) -> StyledContent { styled { $0.margin = $0.margin + insets } }
  /// Adds such room on some sides.
  public func margin(_ edges: BoxEdges = .all, _ points: Double = 16) -> StyledContent { margin(edges.insets(points)) }

  /// Puts a fill behind it, and behind any that it has so far.
  public func background(_ color: ThemeColor?) -> StyledContent {
    color == nil ? styled { _ in } : layered(if: \.isFinished) { $0.background = color }
  }

  /// Puts a gradient behind it.
  public func background(_ gradient: GradientFill) -> StyledContent {
    layered(if: \.isFinished) { $0.gradient = gradient }
  }
  /// Has its box cast a shadow, which may reach past the cell.
  public func shadow(_ shadow: BoxShadow = BoxShadow()) -> StyledContent {
    layered(if: \.hasShadow) { $0.shadow = shadow }
  }
  /// Fades it and all that it holds, as one picture.
  public func opacity(_ opacity: Double) -> StyledContent { styled { $0.opacity *= opacity } }
  /// Rounds its corners.
  public func cornerRadius(_ radius: Double) -> StyledContent { styled { $0.corners = CornerRadii(radius) } }
  /// Sets where it stands in its stack or cell.
  public func aligned(_ alignment: ContentAlignment) -> StyledContent { styled { $0.alignment = alignment } }
  /// Gives it a share of the spare room along its stack.
  public func grow(_ share: Double = 1) -> StyledContent { styled { $0.grow = share } }
  /// In a row that is too narrow, has text and pictures of a lower priority give way first. The default is zero.
  public func layoutPriority(_ priority: Int) -> StyledContent { styled { $0.layoutPriority = priority } }

  /// Switches rules of the audit off for it and all that is inside it.
  public func auditIgnoring(_ rules: AuditRule...) -> StyledContent { described { $0.ignoredRules.formUnion(rules) } }

  /// Draws a line just inside its edge.
  public func border(_ color: ThemeColor = .separator, width: Double = 1) -> StyledContent {
    layered(if: \.hasBorder) { $0.border = BoxBorder(width: width, color: color) }
  }

  /// Sets the font and colour of the text and icons inside that have none of their own.
  public func textDefaults(font: TextFont? = nil, color: ThemeColor? = nil) -> some CellContent {
    TextDefaults(content: self, font: font, color: color)
  }

  /// Keeps the text and icons inside from growing past a text size.
  public func textSize(upTo limit: TextSize) -> some CellContent {
    TextDefaults(content: self, greatestTextSize: limit)
  }
}

extension BoxStyle {
  /// Whether a further background must lie behind the box as a whole.
  fileprivate var isFinished: Bool { background != nil || gradient != nil || corners != .zero || opacity != 1 }
}

private struct TextDefaults: CellContent {
  var content: any CellContent
  var font: TextFont?
  var color: ThemeColor?
  var greatestTextSize: TextSize?

  func makeNode(in context: ContentContext) -> ContentNode {
    var context = context
    if let greatestTextSize { context.environment.textSize = min(context.environment.textSize, greatestTextSize) }
    (context.font, context.foreground) = (font ?? context.font, color ?? context.foreground)
    return content.makeNode(in: context)
  }
}

extension BoxStyle {
  fileprivate var hasPaintOrRatio: Bool { hasPaint || aspectRatio != nil }
  fileprivate var hasShadow: Bool { shadow != nil }
  fileprivate var hasBorder: Bool { border != nil }
}
