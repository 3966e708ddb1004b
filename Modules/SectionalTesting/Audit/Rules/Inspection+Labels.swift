import SectionalScripting

/// A control, or an image or an icon that can be tapped, which has nothing for a screen reader to say.
struct UnlabelledPart {
  /// What it is, in words.
  let name: String
  let frame: Rect
  let commands: Range<Int>

  /// Those among the controls and buttons of a cell.
  static func all(in root: SemanticNode, drawnBy list: DisplayList) -> [UnlabelledPart] {
    let unlabelled = root.nodePaths { $0.part != nil && $0.control?.traits.isInteractive != false }
      .map { Target(path: nil, nodePath: $0) }.filter(\.ownLabel.isEmpty)
    return unlabelled.filter { part in
      guard let control = part.node.control else {
        return list.commands[part.node.commands].contains(where: \.isPicture)
      }
      // A picker says its option, and page dots their page. Any other control goes by the words beside it, unless those
      // stand beside another too.
      let holder = part.nodePath.last { !$0.label.isEmpty }
      let rivals = unlabelled.count { $0.node.control != nil && holder?.frame.contains($0.node.frame.center) == true }
      return control.traits.spokenValue == nil && rivals != 1
    }
    .map {
      UnlabelledPart(
        name: $0.node.control == nil ? "a button" : "a \($0.node.role.rawValue)", frame: $0.node.frame,
        commands: $0.node.commands)
    }
  }
}

extension DrawCommand {
  var isPicture: Bool {
    switch self {
    case .image, .icon: true
    default: false
    }
  }
}

// The rule missing-label.
extension Inspection {
  func missingLabels(in element: SurveyedElement) -> [RuleViolation] {
    element.unlabelled.map { part in
      let around = element.boxes.filter {
        $0.commands.lowerBound <= part.commands.lowerBound && part.commands.upperBound <= $0.commands.upperBound
          && $0.frame.width >= part.frame.width
      }
      return RuleViolation(
        rule: .missingLabel,
        message: "\(part.name) has nothing for a screen reader to say; give it an accessibility-label",
        frame: part.frame, boxes: around.isEmpty ? element.rootBoxes : around)
    }
  }
}
