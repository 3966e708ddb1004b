#if Window
  import Sectional
  import SectionalGTK

  /// A screen that follows its files. A faulty save leaves the last good screen as it is.
  @MainActor
  final class LiveScreen {
    let view: ScreenWidget
    /// Runs after each attempt to load, and when another screen shows or a warning comes up.
    var onChange: (() -> Void)?
    /// What is wrong with the files as they are now.
    private(set) var diagnostics: [Diagnostic] = []

    private let firstPath: String
    private let options: LoadOptions
    private let fontWarning: Diagnostic?
    private let watcher: FileWatcher = FileWatcher()
    /// The files of every screen that has shown, since the reader may go back to it.
    private var dependencies: Set<String>
    private var images: Set<String> = []

    init(path: String, options: LoadOptions, environment: LayoutEnvironment) throws(ScreenError) {
      let graphics = CairoGraphics()
      view = try ScreenWidget(Screen(environment: environment, metrics: graphics))
      (firstPath, self.options, dependencies, fontWarning) = (path, options, [path], graphics.fontWarning)
      graphics.onImageProblem = { [weak self] source, reason in
        guard let warning = self?.document?.warning(aboutImage: source, reason: reason) else { return }
        // It is found while drawing, when no other widget may change.
        Task { self?.add(warning) }
      }
      view.screen.onWarning = { [weak self] warning in Task { self?.add(warning) } }
      view.onNavigate = { [weak self] in
        // An earlier screen has missed the saves since it was left.
        self?.view.reloadImages { _ in false }
        self?.reload(animated: false)
      }
      watcher.onChange = { [weak self] changed in
        guard let self else { return }
        if !changed.isDisjoint(with: images) { view.reloadImages(where: changed.contains) }
        reload()
      }
      // Watching starts before reading, so that no save falls between the two.
      watcher.watch(dependencies)
    }

    private var document: ScreenDocument? { view.screen.source as? ScreenDocument }
    /// The file of the screen that shows now.
    var path: String { document?.path ?? firstPath }

    func reload(animated: Bool = true) {
      var options = options
      options.root = document?.root ?? options.root
      do {
        let loaded = try ScreenDocument(contentsOf: path, options: options, environment: view.screen.environment)
        try view.screen.load(loaded, animated: animated)
        diagnostics = loaded.warnings + (view.screen.collection.refusal?.diagnostics ?? [])
        if let fontWarning { diagnostics.append(fontWarning) }
        dependencies.formUnion(loaded.dependencies + loaded.linkedScreens)
        images.formUnion(loaded.images)
        watcher.watch(dependencies)
      } catch {
        diagnostics = error.diagnostics
        dependencies.formUnion(diagnostics.compactMap(\.place?.path))
        // The cure may be a file that no good screen has named yet.
        watcher.watch(dependencies, andAllIn: FileWatcher.folders(under: options.root ?? FileWatcher.folder(of: path)))
      }
      onChange?()
    }

    private func add(_ diagnostic: Diagnostic) {
      guard !diagnostics.contains(diagnostic) else { return }
      diagnostics.append(diagnostic)
      onChange?()
    }
  }
#endif
