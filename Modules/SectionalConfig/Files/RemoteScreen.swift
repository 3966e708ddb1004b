import SectionalCore
import SectionalData

/// A screen file on the network, and those of its files that have been downloaded so far.
///
/// Only parsing a file tells what it includes. So the screen is parsed again after each round of downloads, until nothing
/// is missing, and no thread waits in the middle of a parse.
struct RemoteScreen: Sendable {
  private enum Progress: Sendable {
    case loaded(ScreenDocument)
    case needs(urls: [String])
  }

  private let url: String
  private let options: LoadOptions
  private let environment: LayoutEnvironment
  private let place: SourcePlace?
  private var downloads: [String: Result<Download, LoadError>] = [:]

  init(at url: String, options: LoadOptions, environment: LayoutEnvironment, reportingAt place: SourcePlace?) {
    self.url = url
    self.options = options
    self.environment = environment
    self.place = place
  }

  /// Loads the screen, and blocks until then.
  func loadNow(using reader: LocationReader, services: [WebService]) throws(ScreenError) -> ScreenDocument {
    var screen = self
    while true {
      switch try screen.progress() {
      case .loaded(let document): return document
      case .needs(let urls):
        for url in urls {
          screen.downloads[url] = Result { () throws(LoadError) in
            Download(try reader.loader.sendNow(screen.request(for: url, services: services), over: reader.network))
          }
        }
      }
    }
  }

  /// Loads the screen in the background, and returns what stops that.
  @MainActor func load(
    using reader: LocationReader, services: [WebService], whole: Cancellation = Cancellation(),
    completion: @escaping @MainActor (Result<ScreenDocument, any Error>) -> Void
  ) -> Cancellation {
    func download(_ urls: [String]) {
      var (next, remaining) = (self, urls.count)
      for url in urls {
        let download = reader.loader.send(request(for: url, services: services), over: reader.network) { result in
          next.downloads[url] = result.map(Download.init)
          remaining -= 1
          if remaining == 0 { _ = next.load(using: reader, services: services, whole: whole, completion: completion) }
        }
        whole.onCancel(download.cancel)
      }
    }
    guard !downloads.isEmpty else {
      download([url])
      return whole
    }
    let parse = reader.loader.queue.run { _ in
      try progress()
    } completion: { result in
      switch result {
      case .success(.needs(let urls)): download(urls)
      case .success(.loaded(let document)): completion(.success(document))
      case .failure(let error): completion(.failure(error))
      }
    }
    whole.onCancel(parse.cancel)
    return whole
  }

  /// The opener asks for the screen itself. What that includes gets only the services that the screen came from.
  private func request(for file: String, services: [WebService]) -> WebRequest {
    let covering = (try? downloads[url]?.get()).map { main in services.filter { $0.covers(main.url) } }
    return WebRequest(file, services: covering ?? services, source: RequestSource(place: place))
  }

  private func progress() throws(ScreenError) -> Progress {
    guard let main = downloads[url] else { return .needs(urls: [url]) }
    let input = Input(try main.mapError { Location.url(url).error($0, at: place) }.get())
    guard input.origin.isRemote else {
      throw ScreenError("the loader gives \(input.name.quoted) as the URL of a screen", at: place)
    }
    let sources = try Sources(input, options: options, downloads: downloads)
    guard sources.missingURLs.isEmpty else { return .needs(urls: sources.missingURLs) }
    return .loaded(try ScreenDocument(sources, options: options, environment: environment))
  }
}
