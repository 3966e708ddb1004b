#if Window
  /// A cell that is a real GTK widget. It is recycled like any other, so keep what the user enters with the item, and
  /// put it back in `configure(with:in:)`.
  public protocol WidgetCell: FocusableCell {
    /// The widget, which stays the same for the cell's whole life.
    var widget: WidgetHandle { get }
  }

  extension WidgetCell {
    /// No widget can be made before GTK has started, so this starts it. Where there is no display, the cell is a notice.
    public static var substitute: CellRecipe? {
      (try? Toolkit.start()) != nil
        ? nil : ContentCell.recipe(for: TextBlock("This cell needs a display.", color: .secondaryLabel).padding(16))
    }

    /// Moves the keyboard to the first thing in the widget that takes it.
    public func takeFocus() { if !widget.holdsFocus { gtk_widget_child_focus(widget.pointer, GTK_DIR_TAB_FORWARD) } }

    /// By default the cell is as large as the widget likes to be.
    public func size(fitting proposal: SizeProposal) -> CellSize {
      let own = widget.measure(.horizontal)
      let width = proposal.width.exact ?? min(own.natural, proposal.width.limit)
      return CellSize(width: width, height: widget.measure(.vertical, given: max(width, own.least)).natural)
    }
  }
#endif
