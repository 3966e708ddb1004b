#if Window
  /// A cell that is a real GTK widget. It is recycled like any other, so keep what the user enters with the item, and
  /// put it back in `configure(with:in:)`.
  public protocol WidgetCell: Cell {
    /// The widget, which stays the same for the cell's whole life.
    var widget: WidgetHandle { get }
  }

  extension WidgetCell {
    /// By default the cell is as large as the widget likes to be.
    public func size(fitting proposal: SizeProposal) -> CellSize {
      let own = widget.measure(.horizontal)
      let width = proposal.width.exact ?? min(own.natural, proposal.width.limit)
      return CellSize(width: width, height: widget.measure(.vertical, given: max(width, own.least)).natural)
    }
  }
#endif
