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
  /// For a response, its part of a status.
  fileprivate(set) var reply: DataObject = [:]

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
  ///
  /// - Parameter request: How to ask for a URL. Its own URL is not used.
  /// - Throws: A `LoadFailure`.
  func readNow<Value>(
    _ location: Location.Lookup, as request: WebRequest, reportingAt place: SourcePlace?,
    parse: (Input) throws -> Value
  ) throws -> Value {
    do {
      switch try location.require(at: place) {
      case .file(let path, let real): return try parse(Input(path: path, real: real, reportingAt: place))
      case .url(let url):
        let request = request.with(url: url)
        let result = Result { () throws(LoadError) in try loader.sendNow(request, over: network) }
        return try Self.read(result, of: request, reportingAt: place, parse: parse)
      }
    } catch { throw LoadFailure(error, at: place) }
  }

  /// Reads in the background. No thread waits for a download; one is taken only to parse what has come.
  ///
  /// - Returns: What stops it. The completion does not run after that.
  func read<Value: Sendable>(
    _ location: Location.Lookup, as request: WebRequest, reportingAt place: SourcePlace?,
    parse: @escaping @Sendable (Input) throws -> Value,
    completion: @escaping @MainActor (Result<Value, any Error>) -> Void
  ) -> Cancellation {
    guard case .success(.url(let url)) = location else {
      return loader.queue.run(
        { _ in try readNow(location, as: request, reportingAt: place, parse: parse) }, completion: completion)
    }
    let (whole, request) = (Cancellation(), request.with(url: url))
    let download = loader.send(request, over: network) { result in
      let reading = loader.queue.run(
        { _ in try Self.read(result, of: request, reportingAt: place, parse: parse) }, completion: completion)
      whole.onCancel(reading.cancel)
    }
    whole.onCancel(download.cancel)
    return whole
  }

  private static func read<Value>(
    _ result: Result<WebResponse, LoadError>, of request: WebRequest, reportingAt place: SourcePlace?,
    parse: (Input) throws -> Value
  ) throws -> Value {
    switch result {
    case .success(let response):
      var input = Input(Download(response))
      input.reply = response.statusMembers
      do { return try parse(input) } catch { throw LoadFailure(ScreenError(error, at: place), reply: input.reply) }
    case .failure(let error):
      let problem = Location.url(request.url).error(error, isWrite: request.isWrite, at: place)
      throw LoadFailure(problem, reply: error.response?.statusMembers ?? [:])
    }
  }
}

extension LoadFailure {
  /// The error itself if it is one, and otherwise a failure with no response.
  init(_ error: any Error, at place: SourcePlace?) {
    self = error as? LoadFailure ?? LoadFailure(ScreenError(error, at: place), reply: [:])
  }
}

extension WebRequest {
  func with(url: String) -> WebRequest {
    var request = self
    request.url = url
    return request
  }
}

extension DataFormats {
  /// Reads a whole file or response, in the format that is given or that its ending names.
  func read(_ input: Input, as format: DataSourceKind?, reportingAt place: SourcePlace) throws(ScreenError) -> DataValue
  {
    let value = try read(input.file, named: input.name, as: format, reportingAt: place)
    if input.origin.isRemote, let url = input.origin.location { value.noteResponseURL(url) }
    return value
  }
}

extension DataValue {
  fileprivate func noteResponseURL(_ url: String) {
    switch self {
    case .list(let elements): for element in elements { element.noteResponseURL(url) }
    case .object(let members):
      members.noteResponseURL(url)
      if !members.isFlat { for member in members.values { member.noteResponseURL(url) } }
    default: break
    }
  }
}
