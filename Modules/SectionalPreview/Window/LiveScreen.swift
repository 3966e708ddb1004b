#if Window && XML
  import Sectional
  import SectionalGTK

  /// A widget whose screen follows its files.
  @MainActor
  final class LiveScreen {
    let view: ScreenWidget
    let reloader: ScreenReloader
    private let fontWarning: Diagnostic?

    init(path: String, options: LoadOptions, environment: LayoutEnvironment) throws(ScreenError) {
      let graphics = CairoGraphics()
      view = try ScreenWidget(Screen(environment: environment, metrics: graphics))
      reloader = ScreenReloader(view.screen, path: path, options: options, watcher: FolderMonitors())
      fontWarning = graphics.fontWarning
      reloader.onImagesChange = { [weak view] in view?.reloadImages(where: $0.contains) }
      // These are found while drawing, when no other widget may change.
      graphics.onImageProblem = { [weak reloader] source, reason in
        guard let warning = reloader?.document?.warning(aboutImage: source, reason: reason) else { return }
        Task { reloader?.add(warning) }
      }
      view.screen.onWarning = { [weak reloader] warning in Task { reloader?.add(warning) } }
    }

    var diagnostics: [Diagnostic] { reloader.diagnostics + (fontWarning.map { [$0] } ?? []) }
  }
#endif
