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
        self?.onImagesChange?([])
        self?.reload(animated: false)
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

    func reload(animated: Bool = true) {
      runningProblems = []
      defer { onChange?() }
      guard document?.isRemote != true else { return fileProblems = document?.warnings ?? [] }
      options.urlLoader = document?.urlLoader ?? options.urlLoader
      var options = options
      options.root = document?.root ?? options.root
      do {
        let (earlier, loaded) = (
          document?.images, try ScreenDocument(contentsOf: path, options: options, environment: screen.environment)
        )
        try screen.load(document.map(loaded.keepingData(of:)) ?? loaded, animated: animated)
        if let earlier, earlier != loaded.images { onImagesChange?(Set(earlier).symmetricDifference(loaded.images)) }
        fileProblems = loaded.warnings + (screen.collection.refusal?.diagnostics ?? [])
        dependencies.formUnion(loaded.dependencies + loaded.linkedScreens)
        images.formUnion(loaded.images)
        watcher.watch(dependencies, andAllIn: [])
      } catch {
        fileProblems = error.diagnostics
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
