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
      didSet { for page in screen.navigator.layout.livePages { page.updateStatus() } }
    }

    private let canvas: CustomWidget = CustomWidget(role: GTK_ACCESSIBLE_ROLE_GROUP)
    private let painter: LayerPainter
    /// The widgets of the pages in view, from back to front, and those of pages that have left it since the last tick.
    private(set) var panes: [PaneWidgets] = []
    private var departedPanes: [PaneWidgets] = []
    private let screenReader: ScreenReaderBridge
    private let pointer: PointerEvents
    private let keys: KeyEvents
    private(set) var editor: TextEditor?
    private weak var editedPage: Page?
    /// What was last laid out, for drawing.
    private var scene: ScreenScene?
    private var size: Size?
    private var needsFrame: Bool = true
    /// The name of the pointer's shape, unless it is the arrow.
    private var cursorName: String?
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
      screenReader = ScreenReaderBridge(parent: canvas)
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

    private var showsRealWidgets: Bool { (panes + departedPanes).contains(where: \.cells.showsRealWidgets) }
    private var holdsFocusInRealWidget: Bool { panes.contains(where: \.cells.holdsFocusInRealWidget) }
    private var keyboardPane: PaneWidgets? { panes.first { $0.pane.page === screen.keyboardPage } }

    /// Reads images again whose bytes have changed, and lays the screen out for their new sizes.
    public func reloadImages(where isChanged: (_ source: String) -> Bool = { _ in true }) {
      painter.forgetImages(where: isChanged)
      for pane in screen.navigator.layout.panes { pane.page.collection.invalidateAllSizes() }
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
      pointer.notchLength = { [weak self] in self?.screen.collection.wheelNotch ?? 0 }
      keys.send = { [weak self] in self?.send($0, at: $1) ?? false }
      keys.willPress = { [weak self] in self?.catchUpEditor() }
      keys.isFocusInChild = { [weak self] in
        self?.editor?.widget.holdsFocus == true || self?.holdsFocusInRealWidget == true
      }
    }

    // MARK: Input

    private func send(_ event: InputEvent, at time: Double = 0) -> Bool {
      if let onTap, case .pointerDown(let point, _, _) = event {
        onTap(point)
        return true
      }
      let wasInRealWidget = holdsFocusInRealWidget
      let isHandled = screen.send(event, at: time)
      switch event {
      case .pointerDown, .key:
        if isHandled, wasInRealWidget { gtk_widget_grab_focus(canvas.pointer) }
        followEditing()
      // The next key may come before the next frame.
      case .pointerUp: followEditing()
      case .pointerMoved(let point):
        let name = screen.isOnDivider(point) ? "col-resize" : screen.isOnSelectableText(point) ? "text" : nil
        if name != cursorName { gtk_widget_set_cursor_from_name(canvas.pointer, name) }
        cursorName = name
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
      guard !screen.isOnDivider(point), let picked = gtk_widget_pick(canvas.pointer, point.x, point.y, GTK_PICK_DEFAULT)
      else { return false }
      guard let editor, picked == editor.widget.pointer || gtk_widget_is_ancestor(picked, editor.widget.pointer) != 0
      else { return Scrollbar.holds(picked) }
      guard let pane = keyboardPane?.pane else { return false }
      return pane.page.collection.element(at: pane.local(point))?.placement.path == editor.editing.path
    }

    /// A key must edit the text that the model has now, and not what the last frame showed.
    private func catchUpEditor() {
      guard editor != nil else { return }
      screen.followModels()
      followEditing()
    }

    private func followEditing() {
      let editing = screen.textEditing
      if let old = editor, editing.map(old.fits) != true || editedPage !== screen.keyboardPage {
        editor = nil
        if old.widget.holdsFocus { gtk_widget_grab_focus(canvas.pointer) }
        gtk_widget_unparent(old.widget.pointer)
      }
      guard let editing else { return }
      if let editor { return editor.follow(editing) }
      editedPage = screen.keyboardPage
      editor = TextEditor(editing, in: canvas, environment: screen.environment) { [weak self, weak editedPage] event in
        // What an input method commits as its editor goes must not land in the next field.
        guard let self, screen.keyboardPage === editedPage, screen.textEditing?.session == editing.session else {
          return false
        }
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
      if needsFrame, layOut() {
        (needsFrame, childrenLag) = (false, true)
        gtk_widget_queue_draw(canvas.pointer)
        if !childrenCanLag(at: time) { moveChildren(at: time) }
        onFrame?()
      } else if childrenLag {
        moveChildren(at: time)
      }
      screen.context.reportFontProblems()
      return needsFrame && size != nil || childrenLag || (size != nil && screen.isAnimating)
    }

    /// Moving any child makes GTK lay out the whole window, which costs a quarter of a scrolled frame. So while a scroll
    /// goes on and no child would be seen to move, they catch up five times a second, and when it stops.
    private func childrenCanLag(at time: Double) -> Bool {
      time - childrenFollowedAt < 0.2 && departedPanes.isEmpty && !showsRealWidgets && editor == nil
        && screen.textEditing == nil
        && panes.allSatisfy { own in
          own.screen.collection.transition == nil && own.scrollbar.looksCurrent
            && own.elements.allSatisfy { $0.cell == nil || $0.cell is ContentCell }
        }
    }

    private func moveChildren(at time: Double) {
      (childrenFollowedAt, childrenLag) = (time, false)
      let hadFocus = canvas.holdsFocus
      for departed in departedPanes { departed.remove() }
      departedPanes = []
      followEditing()
      for own in panes { own.follow() }
      screenReader.follow(screen, with: panes.map(\.cells), movesFocus: hadFocus && editor == nil)
      gtk_widget_queue_allocate(canvas.pointer)
    }

    /// Returns false until the widget has a size.
    @discardableResult
    private func layOut() -> Bool {
      guard let size else { return false }
      var environment = screen.environment
      (environment.size, environment.scale) = (size, scale)
      screen.environment = environment
      scene = screen.scene()
      let old = panes
      panes = screen.navigator.layout.panes.map { pane in
        let own = old.first { $0.pane.page === pane.page } ?? PaneWidgets(pane, of: screen, in: canvas)
        own.pane = pane
        own.elements = own.screen.visibleElements
        return own
      }
      departedPanes += old.filter { own in !panes.contains { $0 === own } }
      return true
    }

    private func allocate(_ newSize: Size) {
      if newSize != size || scale != scene?.scale {
        size = newSize
        // Drawn cells can follow a resize within the frame. Real widgets must wait for the next.
        if !showsRealWidgets { layOut() }
        setNeedsFrame()
      }
      for own in panes + departedPanes { own.allocate() }
      screenReader.allocate()
      guard let editor else { return }
      // While its field is scrolled away it waits out of sight, and keeps the keyboard.
      let field = keyboardPane.flatMap { own in
        own.elements.last { $0.placement.path == editor.editing.path }.map { own.pane.placed($0.frame) }
      }
      let corner = field?.origin ?? Point(x: 0, y: -2 * newSize.height)
      editor.allocate(editor.editing.frame.offsetBy(dx: corner.x, dy: corner.y))
    }

    private func draw(in snapshot: OpaquePointer?) {
      guard let scene else { return }
      // During a transition a leaving element may have the path of a staying one. Both lists keep them in one order.
      var cells = panes.map { Dictionary(grouping: $0.elements.reversed(), by: \.placement.path) }
      // On whole pixels text stays sharp, and at a fractional scale the widget's corner need not lie on one.
      let offset = magnification == 1 && scene.scale != scene.scale.rounded() ? canvas.offsetFromPixels : .zero
      var shift = graphene_point_t(x: Float(-offset.x), y: Float(-offset.y))
      gtk_snapshot_translate(snapshot, &shift)
      painter.begin(scene, isAccelerated: canvas.isAccelerated, in: snapshot)
      for (index, layer) in scene.layers.enumerated() {
        if var clip = layer.clip?.graphene { gtk_snapshot_push_clip(snapshot, &clip) }
        if let (frame, corners) = layer.roundedClip { painter.pushClip(frame, corners, in: snapshot) }
        if layer.blursBackdrop { painter.paintBackdrop(ofLayer: index, in: scene, to: snapshot) }
        if layer.opacity < 1 { gtk_snapshot_push_opacity(snapshot, layer.opacity) }
        if let path = layer.path, panes.indices.contains(layer.pane), let element = cells[layer.pane][path]?.popLast() {
          draw(layer, showing: element, of: panes[layer.pane], in: snapshot)
        } else {
          painter.paint(layer, in: snapshot)
        }
        for _ in 0..<[layer.opacity < 1, layer.roundedClip != nil, layer.clip != nil].count(where: \.self) {
          gtk_snapshot_pop(snapshot)
        }
      }
      if let overlay, let own = panes.first(where: { $0.pane.page === screen.page }) {
        painter.paint(ScreenScene.Layer(frame: own.pane.frame, list: overlay(own.elements)), in: snapshot)
      }
      painter.end()
      for own in panes where own.scrollbar.isAttached {
        gtk_widget_snapshot_child(canvas.pointer, own.scrollbar.pointer, snapshot)
      }
    }

    private func draw(
      _ layer: ScreenScene.Layer, showing element: VisibleElement, of own: PaneWidgets, in snapshot: OpaquePointer?
    ) {
      // A page that slides, or a row that is swiped, is drawn away from where its widgets stand.
      func drawChild(_ widget: WidgetHandle) {
        let resting = own.pane.placed(element.frame)
        var shift = graphene_point_t(x: Float(layer.frame.x - resting.x), y: Float(layer.frame.y - resting.y))
        gtk_snapshot_save(snapshot)
        gtk_snapshot_translate(snapshot, &shift)
        gtk_widget_snapshot_child(canvas.pointer, widget.pointer, snapshot)
        gtk_snapshot_restore(snapshot)
      }
      if element.isDragged { painter.paintShadow(around: layer.frame, in: snapshot) }
      if let widget = element.cell.flatMap(own.cells.realWidget(of:)) {
        drawChild(widget)
        paintRing(around: element, of: own.screen.collection, at: layer.frame, in: snapshot)
      } else {
        painter.paint(layer, in: snapshot)
      }
      if let editor, own.pane.page === editedPage, layer.path == editor.editing.path { drawChild(editor.widget) }
    }

    /// A drawn cell has its own focus ring. A real widget gets one until the keyboard goes into it.
    private func paintRing(
      around element: VisibleElement, of collection: CollectionView, at frame: Rect, in snapshot: OpaquePointer?
    ) {
      let path = element.placement.path
      guard gtk_widget_is_focus(canvas.pointer) != 0, path.itemPath.map(collection.shownSnapshot.contains) == true,
        collection.state(at: path).isFocused
      else { return }
      let color = screen.theme.accent.resolved(for: screen.environment.appearance)
      let ring = DisplayList([.border(Rect(size: frame.size), .zero, color, width: 3)])
      painter.paint(ScreenScene.Layer(frame: frame, list: ring), in: snapshot)
    }
  }

  extension ScreenWidget: ClipboardHost, URLOpeningHost {
    /// Puts text on the desktop's clipboard.
    public func copy(_ text: String) { gdk_clipboard_set_text(gtk_widget_get_clipboard(canvas.pointer), text) }

    /// Hands a URL to the desktop's app for its scheme. A failure comes as a warning.
    public func open(url: String) {
      var error: UnsafeMutablePointer<GError>?
      let launch = gdk_display_get_app_launch_context(gtk_widget_get_display(canvas.pointer))
      defer { g_object_unref(UnsafeMutableRawPointer(launch)) }
      guard g_app_info_launch_default_for_uri(url, UnsafeMutablePointer(launch), &error) == 0 else { return }
      screen.context.problems.warn(
        "cannot open \(url.withoutSecrets.printable): \(error.map { String(cString: $0.pointee.message) } ?? "")")
      g_clear_error(&error)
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
      childrenFollowedAt = -.infinity
      onNavigate?()
    }
  }
#endif
