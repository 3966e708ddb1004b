#if Window
  import SectionalCairo

  /// A screen as a GTK 4 widget, which scrolls by itself. Put ``widget`` in any container, and keep this object for as
  /// long as it shows.
  ///
  /// It becomes the screen's `host`, and sets its size and scale. From the first one on, GLib's main loop also runs the main actor's tasks.
  @MainActor
  public final class ScreenWidget {
    /// What it shows.
    public let screen: Screen
    /// The GTK widget.
    public var widget: WidgetHandle { canvas }
    /// Runs when another screen has opened, or an earlier one is back.
    public var onNavigate: (() -> Void)?

    /// How much an ancestor's transform magnifies it, so that it still paints whole pixels.
    package var magnification: Double = 1 {
      didSet { if magnification != oldValue { setNeedsFrame() } }
    }
    /// Supplies what is drawn over the screen.
    package var overlay: (([VisibleElement]) -> DisplayList)? {
      didSet { setNeedsFrame() }
    }
    /// If set, receives taps in place of the screen.
    package var onTap: ((Point) -> Void)?

    /// Runs after each frame has been laid out, when other widgets may change.
    var onFrame: (() -> Void)?
    package var showsToolbar: Bool = false {
      didSet { screen.page.updateStatus() }
    }

    private let canvas: CustomWidget = CustomWidget(role: GTK_ACCESSIBLE_ROLE_LIST)
    private let painter: LayerPainter
    private let cellWidgets: CellWidgets
    private let scrollbar: Scrollbar
    private let pointer: PointerEvents
    private let keys: KeyEvents
    private(set) var editor: TextEditor?
    /// What was last laid out, for drawing.
    private var frame: (scene: ScreenScene, elements: [VisibleElement])?
    private var size: Size?
    private var needsFrame: Bool = true
    /// When the children last followed a frame, and whether there has been another since.
    private var childrenFollowedAt: Double = -.infinity
    private var childrenLag: Bool = false

    /// Creates a widget, once GTK has started.
    ///
    /// - Throws: If the screen is not measured with `CairoGraphics`, as it is by default.
    public init(_ screen: Screen) throws(ScreenError) {
      guard let graphics = screen.metrics as? CairoGraphics else {
        throw ScreenError("only a screen that is measured with CairoGraphics can be shown in a window")
      }
      Toolkit.adoptMainActor()
      self.screen = screen
      painter = LayerPainter(graphics: graphics)
      cellWidgets = CellWidgets(parent: canvas)
      scrollbar = Scrollbar(screen, parent: canvas)
      pointer = PointerEvents(widget: canvas)
      keys = KeyEvents(widget: canvas)
      gtk_widget_set_overflow(canvas.pointer, GTK_OVERFLOW_HIDDEN)
      gtk_widget_set_focusable(canvas.pointer, 1)
      gtk_widget_set_hexpand(canvas.pointer, 1)
      gtk_widget_set_vexpand(canvas.pointer, 1)
      connectParts()
      screen.host = self
      // Images start to load after a layout, and one that has been laid out without a host may need no other.
      screen.collection.reconfigureVisibleCells()
      sectional_set_label(canvas.pointer, screen.title ?? "")
      setNeedsFrame()
    }

    private var collection: CollectionView { screen.collection }

    /// Reads images again whose bytes have changed, and lays the screen out for their new sizes.
    public func reloadImages(where isChanged: (_ source: String) -> Bool = { _ in true }) {
      painter.forgetImages(where: isChanged)
      collection.invalidateAllSizes()
    }

    private func connectParts() {
      canvas.onAllocate = { [weak self] in self?.allocate($0) }
      canvas.onSnapshot = { [weak self] in self?.draw(in: $0) }
      canvas.onTick = { [weak self] in self?.tick(at: $0) ?? false }
      canvas.on("notify::scale-factor") { [weak self] in self?.setNeedsFrame() }
      canvas.on("realize") { [weak self] in
        guard let surface = self?.canvas.surface else { return }
        connect(surface, "notify::scale") { _ in self?.setNeedsFrame() }
      }
      gtk_widget_set_has_tooltip(canvas.pointer, 1)
      connect(canvas.opaque, "query-tooltip") { [weak self] in $0.reply(self?.showTooltip(for: $0) == true) }
      // No frames come while it is hidden, and completions would wait for them.
      canvas.on("unmap") { [weak self] in self?.screen.settle() }
      painter.onNeedsDisplay = { [canvas] in gtk_widget_queue_draw(canvas.pointer) }
      pointer.send = { [weak self] in self?.send($0, at: $1) ?? false }
      pointer.isChildsPress = { [weak self] in self?.isChildsPress(at: $0) ?? false }
      pointer.notchLength = { [weak self] in self?.collection.wheelNotch ?? 0 }
      keys.send = { [weak self] in self?.send($0, at: $1) ?? false }
      keys.willPress = { [weak self] in self?.catchUpEditor() }
      keys.isFocusInChild = { [weak self] in
        self?.editor?.widget.holdsFocus == true || self?.cellWidgets.holdsFocusInRealWidget == true
      }
    }

    // MARK: Input

    private func send(_ event: InputEvent, at time: Double = 0) -> Bool {
      if let onTap, case .pointerDown(let point, _, _) = event {
        onTap(point)
        return true
      }
      let wasInRealWidget = cellWidgets.holdsFocusInRealWidget
      let isHandled = screen.send(event, at: time)
      switch event {
      case .pointerDown, .key:
        if isHandled, wasInRealWidget { gtk_widget_grab_focus(canvas.pointer) }
        followEditing()
      // The next key may come before the next frame.
      case .pointerUp: followEditing()
      default: break
      }
      return isHandled
    }

    private func showTooltip(for query: Signal) -> Bool {
      let point = Point(x: query.argument(0), y: query.argument(1))
      let isByKeyboard: Bool = query.argument(2)
      guard !isByKeyboard, let (text, frame) = screen.tooltip(at: point), !text.isEmpty else {
        return false
      }
      var area = GdkRectangle(
        x: frame.x.pixels, y: frame.y.pixels, width: frame.width.pixels, height: frame.height.pixels)
      gtk_tooltip_set_text(query.object(3), text)
      gtk_tooltip_set_tip_area(query.object(3), &area)
      return true
    }

    private func isChildsPress(at point: Point) -> Bool {
      guard let picked = gtk_widget_pick(canvas.pointer, point.x, point.y, GTK_PICK_DEFAULT) else { return false }
      guard let editor, picked == editor.widget.pointer || gtk_widget_is_ancestor(picked, editor.widget.pointer) != 0
      else { return Scrollbar.holds(picked) }
      return collection.element(at: point)?.placement.path == editor.editing.path
    }

    /// A key must edit the text that the model has now, and not what the last frame showed.
    private func catchUpEditor() {
      guard editor != nil else { return }
      screen.followModels()
      followEditing()
    }

    private func followEditing() {
      let editing = screen.textEditing
      if let old = editor, editing.map(old.fits) != true {
        editor = nil
        if old.widget.holdsFocus { gtk_widget_grab_focus(canvas.pointer) }
        gtk_widget_unparent(old.widget.pointer)
      }
      guard let editing else { return }
      if let editor { return editor.follow(editing) }
      editor = TextEditor(editing, in: canvas, environment: screen.environment) { [weak self] event in
        // What an input method commits as its editor goes must not land in the next field.
        guard let self, screen.textEditing?.session == editing.session else { return false }
        // An editor cannot take new text while it tells of its own.
        Toolkit.beforeNextEvent { [weak self] in self?.followEditing() }
        return screen.send(event)
      }
      setNeedsFrame()
    }

    // MARK: Frames

    private var scale: Double { canvas.scale * magnification }

    /// All that changes other widgets happens here, since GTK does not allow it while it allocates.
    private func tick(at time: Double) -> Bool {
      if size != nil { screen.advance(to: time) }
      if needsFrame, let elements = layOut() {
        (needsFrame, childrenLag) = (false, true)
        gtk_widget_queue_draw(canvas.pointer)
        if !childrenCanLag(behind: elements, at: time) { moveChildren(at: time) }
        onFrame?()
      } else if childrenLag {
        moveChildren(at: time)
      }
      screen.context.reportFontProblems()
      return needsFrame && size != nil || childrenLag || (size != nil && screen.isAnimating)
    }

    /// Moving any child makes GTK lay out the whole window, which costs a quarter of a scrolled frame. So while a scroll
    /// goes on and no child would be seen to move, they catch up five times a second, and when it stops.
    private func childrenCanLag(behind elements: [VisibleElement], at time: Double) -> Bool {
      time - childrenFollowedAt < 0.2 && collection.transition == nil && scrollbar.looksCurrent
        && !cellWidgets.showsRealWidgets && editor == nil
        && elements.allSatisfy { $0.cell == nil || $0.cell is ContentCell }
    }

    private func moveChildren(at time: Double) {
      (childrenFollowedAt, childrenLag) = (time, false)
      followEditing()
      cellWidgets.show(frame?.elements ?? [], in: screen, movesFocus: editor == nil)
      scrollbar.follow()
      gtk_widget_queue_allocate(canvas.pointer)
    }

    /// Returns nil until the widget has a size.
    @discardableResult
    private func layOut() -> [VisibleElement]? {
      guard let size else { return nil }
      var environment = screen.environment
      (environment.size, environment.scale) = (size, scale)
      screen.environment = environment
      screen.collection.layoutIfNeeded()
      let elements = screen.visibleElements
      frame = (screen.scene(), elements)
      return elements
    }

    private func allocate(_ newSize: Size) {
      if newSize != size || scale != frame?.scene.scale {
        size = newSize
        // Drawn cells can follow a resize within the frame. Real widgets must wait for the next.
        if !cellWidgets.showsRealWidgets { layOut() }
        setNeedsFrame()
      }
      cellWidgets.allocate(in: newSize)
      if let editor {
        // While its field is scrolled away it waits out of sight, and keeps the keyboard.
        let corner =
          frame?.elements.last { $0.placement.path == editor.editing.path }?.frame.origin
          ?? Point(x: 0, y: -2 * newSize.height)
        editor.allocate(editor.editing.frame.offsetBy(dx: corner.x, dy: corner.y))
      }
      scrollbar.allocate(along: newSize)
    }

    private func draw(in snapshot: OpaquePointer?) {
      guard let (scene, elements) = frame else { return }
      // During a transition a leaving element may have the path of a staying one. Both lists keep them in one order.
      var cells = Dictionary(grouping: elements.reversed(), by: \.placement.path)
      // On whole pixels text stays sharp, and at a fractional scale the widget's corner need not lie on one.
      let offset = magnification == 1 && scene.scale != scene.scale.rounded() ? canvas.offsetFromPixels : .zero
      var shift = graphene_point_t(x: Float(-offset.x), y: Float(-offset.y))
      gtk_snapshot_translate(snapshot, &shift)
      painter.begin(scene, isAccelerated: canvas.isAccelerated, in: snapshot)
      for (index, layer) in scene.layers.enumerated() {
        if var clip = layer.clip?.graphene { gtk_snapshot_push_clip(snapshot, &clip) }
        if layer.blursBackdrop { painter.paintBackdrop(ofLayer: index, in: scene, to: snapshot) }
        if layer.opacity < 1 { gtk_snapshot_push_opacity(snapshot, layer.opacity) }
        let element = layer.path.flatMap { cells[$0]?.popLast() }
        if element?.isDragged == true { painter.paintShadow(around: layer.frame, in: snapshot) }
        if let element, let widget = element.cell.flatMap(cellWidgets.realWidget(of:)) {
          // A page that slides, or a row that is swiped, is drawn away from where its widget stands.
          var shift = graphene_point_t(x: Float(layer.frame.x - element.frame.x), y: 0)
          gtk_snapshot_save(snapshot)
          gtk_snapshot_translate(snapshot, &shift)
          gtk_widget_snapshot_child(canvas.pointer, widget.pointer, snapshot)
          gtk_snapshot_restore(snapshot)
          paintRing(around: element, in: snapshot)
        } else {
          painter.paint(layer, in: snapshot)
        }
        if let editor, layer.path == editor.editing.path {
          gtk_widget_snapshot_child(canvas.pointer, editor.widget.pointer, snapshot)
        }
        if layer.opacity < 1 { gtk_snapshot_pop(snapshot) }
        if layer.clip != nil { gtk_snapshot_pop(snapshot) }
      }
      if let overlay {
        painter.paint(ScreenScene.Layer(frame: Rect(size: scene.size), list: overlay(elements)), in: snapshot)
      }
      painter.end()
      gtk_widget_snapshot_child(canvas.pointer, scrollbar.pointer, snapshot)
    }

    /// A drawn cell has its own focus ring. A real widget gets one until the keyboard goes into it.
    private func paintRing(around element: VisibleElement, in snapshot: OpaquePointer?) {
      let path = element.placement.path
      guard gtk_widget_is_focus(canvas.pointer) != 0, path.itemPath.map(collection.shownSnapshot.contains) == true,
        collection.state(at: path).isFocused
      else { return }
      let color = screen.theme.accent.resolved(for: screen.environment.appearance)
      let ring = DisplayList([.border(Rect(size: element.frame.size), .zero, color, width: 3)])
      painter.paint(ScreenScene.Layer(frame: element.frame, list: ring), in: snapshot)
    }
  }

  extension ScreenWidget: TextEditingHost, ToolbarHost {
    /// Whether it shows, on a desktop that wants animations.
    public var animates: Bool { Toolkit.animates && gtk_widget_get_mapped(canvas.pointer) != 0 }

    /// Has the screen laid out and drawn on the next tick of the frame clock.
    public func setNeedsFrame() {
      needsFrame = true
      canvas.startTicking()
    }

    /// Takes the new title, and runs ``onNavigate``.
    public func screenDidNavigate(_ screen: Screen) {
      sectional_set_label(canvas.pointer, screen.title ?? "")
      onNavigate?()
    }
  }
#endif
