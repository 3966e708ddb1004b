#if Window
  /// The keyboard: moving the focus ring, activating, outlines, row actions and going back.
  @MainActor
  final class KeyInput {
    private static let moves: [Int32: FocusMove] = [
      GDK_KEY_Up: .up, GDK_KEY_Down: .down, GDK_KEY_Left: .left, GDK_KEY_Right: .right, GDK_KEY_Page_Up: .pageUp,
      GDK_KEY_Page_Down: .pageDown, GDK_KEY_Home: .home, GDK_KEY_End: .end, GDK_KEY_KP_Up: .up, GDK_KEY_KP_Down: .down,
      GDK_KEY_KP_Left: .left, GDK_KEY_KP_Right: .right, GDK_KEY_KP_Page_Up: .pageUp, GDK_KEY_KP_Page_Down: .pageDown,
      GDK_KEY_KP_Home: .home, GDK_KEY_KP_End: .end,
    ]

    private let screen: Screen
    private let scroller: Scroller
    private let widget: WidgetHandle
    /// Where the keys go on from while no ring shows.
    private var restingItem: ItemKey?

    init(_ screen: Screen, scroller: Scroller, widget: WidgetHandle) {
      self.screen = screen
      self.scroller = scroller
      self.widget = widget
      let keys = gtk_event_controller_key_new()
      connect(keys, "key-pressed") { [weak self] in
        $0.reply(self?.press(Int32(truncatingIfNeeded: $0.unsigned(0)), modifiers: $0.flags(2)) == true)
      }
      // The Tab that brings the focus here is pressed elsewhere, and only released here.
      connect(keys, "key-released") { [weak self] in
        if [GDK_KEY_Tab, GDK_KEY_ISO_Left_Tab].contains(Int32(truncatingIfNeeded: $0.unsigned(0))) { self?.showRing() }
      }
      gtk_widget_add_controller(widget.pointer, keys)
      let focus = gtk_event_controller_focus_new()
      connect(focus, "leave") { [weak self] _ in
        if let item = screen.collection.focusedItem { self?.rest(at: item) }
      }
      gtk_widget_add_controller(widget.pointer, focus)
    }

    private var collection: CollectionView { screen.collection }

    /// Hides the ring, as after a click, and has the next key go on from an item.
    func rest(at item: ItemKey?) {
      restingItem = item
      if collection.focusedItem != nil { collection.focusedItem = nil }
    }

    func press(_ key: Int32, modifiers: UInt32) -> Bool {
      if modifiers & GDK_ALT_MASK.rawValue != 0 { return key == GDK_KEY_Left && screen.goBack() }
      if let move = Self.moves[key] { return perform(move) }
      guard modifiers & GDK_CONTROL_MASK.rawValue == 0 else { return false }
      switch key {
      case GDK_KEY_Escape: return escape()
      case GDK_KEY_1...GDK_KEY_9:
        guard let action = collection.revealedRowActions?.actions.dropFirst(Int(key - GDK_KEY_1)).first else {
          return false
        }
        screen.run(action)
      case GDK_KEY_space, GDK_KEY_Return, GDK_KEY_KP_Enter:
        guard let item = collection.focusedItem else { return false }
        guard let cell = collection.cell(for: item) as? any WidgetCell else { return screen.tap(item) }
        return gtk_widget_child_focus(cell.widget.pointer, GTK_DIR_TAB_FORWARD) != 0
      case GDK_KEY_Menu, GDK_KEY_Delete:
        guard let item = collection.focusedItem else { return false }
        collection.cycleRowActions(for: item)
      default: return false
      }
      return true
    }

    private func resume() {
      if collection.focusedItem == nil, let item = restingItem, collection.cell(for: item) != nil {
        collection.focusedItem = item
      }
      restingItem = nil
    }

    private func showRing() {
      guard gtk_widget_is_focus(widget.pointer) != 0 else { return }
      resume()
      if collection.focusedItem == nil { collection.moveFocus(.down) }
    }

    private func escape() -> Bool {
      if collection.isDragging {
        collection.cancelDrag()
      } else if collection.revealedRowActions != nil {
        collection.hideRowActions()
      } else {
        return screen.goBack()
      }
      return true
    }

    private func perform(_ move: FocusMove) -> Bool {
      scroller.stop()
      // The ring takes the keyboard back from a real widget.
      if collection.visibleElements.contains(where: { $0.cell is any WidgetCell }) {
        gtk_widget_grab_focus(widget.pointer)
      }
      resume()
      if !fold(by: move), !collection.moveFocus(move) { scroll(by: move) }
      return true
    }

    /// Opens or closes the focused item of an outline.
    private func fold(by move: FocusMove) -> Bool {
      guard move == .left || move == .right, let item = collection.focusedItem,
        let isExpanded = (collection.cell(for: item) as? ContentCell)?.state.isExpanded
      else { return false }
      let opens = (move == .right) == (scroller.sign(along: .horizontal) > 0)
      if opens != isExpanded { collection.setExpanded(opens, for: item) }
      return true
    }

    /// Where there is no item to go to, there may still be a footer or the rest of a long cell to read.
    private func scroll(by move: FocusMove) {
      let axis = collection.settings.axis
      let (page, line) = (screen.environment.size[axis] * 0.9, 48 * scroller.sign(along: axis))
      switch (move, axis) {
      case (.pageUp, _): scroller.step(.content, by: -page)
      case (.pageDown, _): scroller.step(.content, by: page)
      case (.up, .vertical), (.left, .horizontal): scroller.step(.content, by: -line)
      case (.down, .vertical), (.right, .horizontal): scroller.step(.content, by: line)
      default: break
      }
    }
  }
#endif
