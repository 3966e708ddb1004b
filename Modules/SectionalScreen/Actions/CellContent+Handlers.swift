extension CellContent {
  /// Runs a closure when the content is tapped.
  public func onTap(id: String? = nil, _ handler: @escaping @MainActor () -> Void) -> StyledContent {
    described {
      $0.id = id ?? $0.id
      $0.action = ClosureAction(handler)
    }
  }

  /// Runs a closure when Enter is pressed in a field inside the content.
  public func onSubmit(_ handler: @escaping @MainActor () -> Void) -> StyledContent {
    described {
      $0.binding = $0.binding ?? ControlBinding()
      $0.binding?.onSubmit = ClosureAction(handler)
    }
  }
}

extension Control {
  /// Runs a closure with each value that the user gives. That value shows until the model's own changes.
  public func onChange(_ handler: @escaping @MainActor (Value) -> Void) -> StyledContent {
    described {
      $0.binding = ControlBinding()
      $0.binding?.onChange = { data in ClosureAction { Value(data: data).map(handler) } }
    }
  }
}

extension CollectionView {
  /// What an action of an element's does, as that element now stands.
  package func resolve(_ action: (any TapAction)?, of path: ElementPath?) -> (any ResolvedAction)? {
    action?.resolved(at: path, in: shownSnapshot)
  }
}
