#if Window && XML
  import Sectional
  import SectionalGTK

  /// The list of a folder's screens, which follows the files that come and go.
  @MainActor
  final class Sidebar {
    let widget: WidgetHandle = WidgetHandle(gtk_list_box_new())
    var onChoose: ((_ path: String) -> Void)?
    private(set) var paths: [String] = []

    private let folder: String
    private let watcher: FolderMonitors = FolderMonitors()
    private var chosen: String?

    /// - Throws: If the folder holds no screen.
    init(folder: String) throws(ScreenError) {
      self.folder = folder
      gtk_widget_add_css_class(widget.pointer, "navigation-sidebar")
      watcher.watch([], andAllIn: [folder])
      show(try Self.screens(in: folder))
      watcher.onChange = { [weak self] _ in self?.show((try? Self.screens(in: folder)) ?? []) }
      connect(widget.opaque, "row-selected") { [weak self] signal in
        guard let self, let row = signal.object(0),
          case let path = paths[Int(gtk_list_box_row_get_index(UnsafeMutablePointer(row)))], path != chosen
        else { return }
        chosen = path
        onChoose?(path)
      }
    }

    static func screens(in folder: String) throws(ScreenError) -> [String] {
      let found = try XMLFile.find(in: [folder], deep: false).filter { !$0.isScript }.map(\.path)
      guard !found.isEmpty else { throw ScreenError("there are only scripts in '\(folder)', and no screen to preview") }
      return found
    }

    private func show(_ found: [String]) {
      guard found != paths else { return }
      gtk_list_box_select_row(widget.opaque, nil)
      while let row = gtk_widget_get_first_child(widget.pointer) { gtk_list_box_remove(widget.opaque, row) }
      paths = found
      chosen = chosen ?? found.first
      for path in found {
        let label = WidgetHandle.label(String(path.split(separator: "/").last?.dropLast(4) ?? "").printable)
        gtk_list_box_append(widget.opaque, label.pointer)
      }
      if let index = chosen.flatMap(found.firstIndex(of:)) {
        gtk_list_box_select_row(widget.opaque, gtk_list_box_get_row_at_index(widget.opaque, Int32(index)))
      }
    }
  }
#endif
