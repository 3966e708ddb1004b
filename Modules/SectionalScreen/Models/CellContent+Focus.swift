extension CellContent {
  /// Ties the focus of the control inside the content to a model's value, which equals `value` while it has the focus.
  ///
  /// Setting the model gives the focus once the control is in view. A field of one line then has its text selected, and
  /// Escape puts that text back.
  @MainActor public func focused<Value: Equatable>(_ binding: Binding<Value?>, equals value: Value) -> StyledContent {
    focused(
      Binding {
        binding.wrappedValue == value
      } set: { hasFocus in
        if hasFocus != (binding.wrappedValue == value) { binding.wrappedValue = hasFocus ? value : nil }
      })
  }

  /// Ties the focus of the control inside the content to a model's value, which is true while it has the focus.
  @MainActor public func focused(_ binding: Binding<Bool>) -> StyledContent {
    // Reading the value here has the cell follow it.
    _ = binding.wrappedValue
    return described {
      $0.binding = $0.binding ?? ControlBinding()
      $0.binding?.wantsFocus = { binding.wrappedValue }
      $0.binding?.setHasFocus = { if binding.wrappedValue != $0 { binding.wrappedValue = $0 } }
    }
  }

  /// Runs a closure when the control inside the content loses the focus.
  public func onBlur(_ handler: @escaping @MainActor () -> Void) -> StyledContent {
    described {
      $0.binding = $0.binding ?? ControlBinding()
      $0.binding?.onBlur = ClosureAction(handler)
    }
  }
}
