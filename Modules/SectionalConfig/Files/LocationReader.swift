import SectionalCore
import SectionalData
import SectionalPlugins

/// A file or a response that is ready to be read.
struct Input {
  let file: InputFile
  /// Its path or URL, as messages give it.
  let name: String
  /// What the paths in it are relative to.
  let origin: ValueOrigin

  init(_ download: Download) {
    file = InputFile(bytes: download.bytes, contentType: download.contentType)
    name = download.url.withoutSecrets
    origin = ValueOrigin(location: download.url)
  }

  /// - Parameter name: What stands for the text in messages.
  init(_ file: InputFile, named name: String) {
    self.file = file
    self.name = name
    origin = ValueOrigin(location: name)
  }

  /// - Parameter real: The path with every link resolved, which is the one that was checked.
  init(path: String, real: String, reportingAt place: SourcePlace?) throws(ScreenError) {
    self.init(try InputFile(real, reportingAt: place), named: path)
  }
}

/// Reads what a `src` names, for `<data>`, `<fetch>` and `<open>` alike.
struct LocationReader: Sendable {
  let loader: Loader
  /// What reaches the hosts that the screen is allowed.
  let network: (any URLLoader)?

  /// Opens a file, or downloads a URL and blocks until then.
  func readNow(_ location: Location.Lookup, reportingAt place: SourcePlace?) throws(ScreenError) -> Input {
    switch try location.require(at: place) {
    case .file(let path, let real): return try Input(path: path, real: real, reportingAt: place)
    case .url(let url):
      do { return Input(try loader.downloadNow(url, over: network)) } catch {
        throw Location.url(url).error(error, at: place)
      }
    }
  }

  /// Reads in the background. No thread waits for a download; one is taken only to parse what has come.
  ///
  /// - Returns: What stops it. The completion does not run after that.
  func read<Value: Sendable>(
    _ location: Location.Lookup, revalidating: Bool = false, reportingAt place: SourcePlace?,
    parse: @escaping @Sendable (Input) throws -> Value,
    completion: @escaping @MainActor (Result<Value, any Error>) -> Void
  ) -> Cancellation {
    guard case .success(.url(let url)) = location else {
      return loader.queue.run({ _ in try parse(readNow(location, reportingAt: place)) }, completion: completion)
    }
    let whole = Cancellation()
    let download = loader.download(url, over: network, revalidating: revalidating) { result in
      switch result {
      case .success(let download):
        whole.onCancel(loader.queue.run({ _ in try parse(Input(download)) }, completion: completion).cancel)
      case .failure(let error): completion(.failure(Location.url(url).error(error, at: place)))
      }
    }
    whole.onCancel(download.cancel)
    return whole
  }
}

extension DataFormats {
  /// Reads a whole file or response, in the format that is given or that its ending names.
  func read(_ input: Input, as format: DataSourceKind?, reportingAt place: SourcePlace) throws(ScreenError) -> DataValue
  {
    try read(input.file, named: input.name, as: format, reportingAt: place)
  }
}
