#if XML
  import Sectional

  /// Tells when files have been saved.
  @MainActor
  protocol FileWatching: AnyObject {
    /// Receives the files that changed, spelled as they were given.
    var onChange: ((Set<String>) -> Void)? { get set }
    /// Watches some files, which need not exist yet, and whatever is in some folders, in place of those before.
    func watch(_ paths: Set<String>, andAllIn folders: [String])
  }

  /// Keeps a screen in step with its files. A faulty save leaves the last good screen as it is.
  @MainActor
  final class ScreenReloader {
    /// The most folders to look in for the cure of a fault.
    private static let greatestFolderCount: Int = 200

    /// Runs after each attempt to load, and when a warning comes up.
    var onChange: (() -> Void)?
    /// Receives the images whose files have changed, come or gone.
    var onImagesChange: ((Set<String>) -> Void)?
    /// What is wrong with the files as they are now, and what has come up since.
    var diagnostics: [Diagnostic] { (fileProblems + runningProblems).map(\.withOptionAdvice) }

    private var fileProblems: [Diagnostic] = []
    private var runningProblems: [Diagnostic] = []

    private let screen: Screen
    private let firstPath: String
    private var options: LoadOptions
    private let watcher: any FileWatching
    /// The files of every screen that has shown, since the reader may go back to it.
    private var dependencies: Set<String>
    private var images: Set<String> = []
    /// The pages that were in view at the last load, and so have missed no save.
    private var currentPages: Set<ObjectIdentifier> = []
    private var isReloading: Bool = false

    init(_ screen: Screen, path: String, options: LoadOptions, watcher: any FileWatching) {
      self.screen = screen
      self.options = options
      self.options.waitsForData = false
      self.watcher = watcher
      firstPath = path
      dependencies = [path]
      watcher.onChange = { [weak self] changed in
        guard let self else { return }
        if !changed.isDisjoint(with: images) { onImagesChange?(changed) }
        reload()
      }
      // An earlier screen has missed the saves since it was left.
      screen.onNavigate = { [weak self] in
        guard let self else { return }
        onImagesChange?([])
        reload(livePages.filter { !currentPages.contains(ObjectIdentifier($0)) }, animated: false)
      }
      screen.context.onDataArrival = { [weak self] in
        guard let self, !runningProblems.isEmpty else { return }
        runningProblems = []
        onChange?()
      }
      // Watching starts before reading, so that no save falls between the two.
      watcher.watch(dependencies, andAllIn: [])
    }

    var document: ScreenDocument? { screen.document }
    /// The file of the screen that shows now.
    var path: String { document?.path ?? firstPath }

    private var livePages: [Page] { screen.navigator.layout.livePages }

    /// Loads the file of each page in view again.
    func reload(animated: Bool = true) { reload(livePages, animated: animated) }

    private func reload(_ pages: [Page], animated: Bool) {
      // Loading a screen with tabs opens the first of them.
      guard !isReloading else { return }
      isReloading = true
      runningProblems = []
      if !pages.isEmpty { fileProblems = [] }
      for page in pages where page.isLive { reload(Screen(pane: page, of: screen), animated: animated) }
      for document in livePages.compactMap({ Screen(pane: $0, of: screen).document }) where !document.isRemote {
        dependencies.formUnion(document.dependencies + document.linkedScreens)
        images.formUnion(document.images)
      }
      if !fileProblems.contains(where: { $0.severity == .error }) { watcher.watch(dependencies, andAllIn: []) }
      currentPages = Set(livePages.map(ObjectIdentifier.init))
      isReloading = false
      onChange?()
    }

    private func reload(_ screen: Screen, animated: Bool) {
      let document = screen.document
      guard document?.isRemote != true, !screen.page.state.isIsolated else {
        return fileProblems += document?.warnings ?? []
      }
      let path = document?.path ?? firstPath
      options.urlLoader = document?.urlLoader ?? options.urlLoader
      var options = options
      options.root = document?.root ?? options.root
      do {
        let (earlier, loaded) = (
          document?.images, try ScreenDocument(contentsOf: path, options: options, environment: screen.environment)
        )
        try screen.load(document.map(loaded.keepingData(of:)) ?? loaded, animated: animated)
        if let earlier, earlier != loaded.images { onImagesChange?(Set(earlier).symmetricDifference(loaded.images)) }
        fileProblems += loaded.warnings + (screen.collection.refusal?.diagnostics ?? [])
      } catch {
        fileProblems += error.diagnostics
        dependencies.formUnion(diagnostics.compactMap(\.place?.path))
        // The cure may be a file that no good screen has named yet.
        let folders = XMLFile.folders(under: options.root ?? XMLFile.folder(of: path), limit: Self.greatestFolderCount)
        watcher.watch(dependencies, andAllIn: folders)
      }
    }

    func add(_ diagnostic: Diagnostic) {
      guard !(fileProblems + runningProblems).contains(diagnostic) else { return }
      runningProblems.append(diagnostic)
      onChange?()
    }
  }
#endif
