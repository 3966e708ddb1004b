import SectionalCore

/// Names a control or a button among those of its cell.
package struct PartID: Hashable, Sendable {
  /// The id or key of the nearest content around it that has one.
  let owner: String
  let ordinal: Int
}

/// What the user has done to one control or button.
package struct PartState: Hashable, Sendable {
  /// A value that the user gave, which shows in place of the model's until that changes.
  package struct Entry: Hashable, Sendable {
    package var value: DataValue
    package var modelValue: DataValue
    /// Whether any change to the item ends it, since the app has been told and had its say.
    package var endsWithNextUpdate: Bool

    package init(value: DataValue, modelValue: DataValue, endsWithNextUpdate: Bool) {
      self.value = value
      self.modelValue = modelValue
      self.endsWithNextUpdate = endsWithNextUpdate
    }
  }

  /// What a control keeps beside its value, for as long as that stays the same.
  package struct Draft: Hashable, Sendable {
    package var content: CellAttachment
    package var value: DataValue

    package init(_ content: CellAttachment, for value: DataValue) {
      self.content = content
      self.value = value
    }
  }

  package var entry: Entry?
  package var draft: Draft?
  package var press: Point?
  package var hover: Point?
  package var isFocused: Bool = false
  package var showsRing: Bool = false
  package var isEditedByHost: Bool = false
  package var caret: Int = 0
  /// Whether all of a field's text is selected, so that typing replaces it.
  package var isAllSelected: Bool = false
  /// For a text that was cut, whether the user has asked for the rest.
  package var isExpanded: Bool = false
  package var selection: TextSelection?
  /// How far code or a table has been scrolled sideways.
  package var offset: Double = 0
}

/// The states of a cell's parts, which the collection carries as the element's attachment.
package struct PartStates: Hashable, Sendable {
  package private(set) var all: [PartID: PartState] = [:]

  package init(_ attachment: CellAttachment?) { if let states: PartStates = attachment?.value() { self = states } }

  package var attachment: CellAttachment? { all.isEmpty ? nil : CellAttachment(self) }

  package subscript(part: PartID) -> PartState {
    get { all[part] ?? PartState() }
    set { all[part] = newValue == PartState() ? nil : newValue }
  }
}
