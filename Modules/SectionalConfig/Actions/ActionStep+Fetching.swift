import SectionalData
import SectionalPlugins
import SectionalScreen

extension ActionStep {
  /// Reads or writes what an attribute names, and gives a list of the data and the status.
  func fetch(_ attribute: AnyAttribute, options: FetchOptions, in run: ActionRun, completion: @escaping Completion)
    throws
  {
    let evaluator = run.editor.evaluator
    guard let setting = node[attribute] else { return completion(.success(.null)) }
    let named = try evaluator.require { () throws(Fault) in try evaluator.dataLocation(of: setting, in: scope) }
    let isWrite = WebRequest("", method: options.method).isWrite
    guard let found = isWrite ? try target(ofWriteTo: named, by: setting, in: run) : named else {
      return completion(.success(.null))
    }
    let (formats, place) = (evaluator.moment.program.grammar.formats, setting.place ?? node.place)
    // The ending that was asked for counts, wherever a redirect leads.
    let kind =
      try options.format.map { try formats.kind(named: $0, at: node.place) }
      ?? formats.kind(forFile: (try? found.get())?.name ?? "")
    let source = RequestSource(place: place, mayFailSilently: node[RequestFormat.mayFailSilently] != nil)
    let request = try request(for: found, options: options, from: source, in: run)
    // A failure's message may quote the server.
    if request.url.isURL { origin = origin.joined(with: ValueOrigin(location: request.url)) }
    run.entryAtFirstLoad = run.entryAtFirstLoad ?? run.editor.entries.latest
    // The app must not exit between the response and the actions that follow it.
    let write = request.isWrite ? run.home.context.loader.beginWrite() : nil
    run.isWriting = request.isWrite
    run.wait(isLoad: true, completion: completion) { finish in
      run.home.reader.read(found, as: request, reportingAt: place) { input in
        let data = options.readsData ? try formats.read(input, as: kind, reportingAt: place) : .null
        return SourcedValue([data, LoadStatus.status(with: input.reply)], from: input.origin)
      } completion: { [self] result in
        run.isWriting = false
        switch result {
        case .success(let loaded): origin = origin.joined(with: loaded.origin)
        case .failure(let error):
          run.outcome = .failed
          if request.isWrite, !canShowFailure(in: run) { run.home.tellUser(ofFailedWrite: error) }
        }
        finish(result.map(\.value))
        write?.cancel()
      }.cancel
    }
  }

  /// A user may have typed the server's address or an id. So a bad one is a failure that the screen can handle.
  private func target(ofWriteTo found: Location.Lookup?, by setting: Setting, in run: ActionRun) throws
    -> Location.Lookup?
  {
    guard let source = setting.expression, case let evaluator = run.editor.evaluator else { return found }
    func refusal(_ message: String) -> Location.Lookup {
      .failure(FileResolver.Problem(severity: .error, topic: "url", message: message))
    }
    switch found {
    case nil: return refusal("there is no address to send to, since a binding in 'src' is null")
    case .success(.url(let url)):
      let namesParent = try evaluator.require { () throws(Fault) in try evaluator.namesParent(source, in: scope) }
      let message = "cannot send to \(url.withoutSecrets.quoted): a binding in its path is empty or a dot"
      return namesParent ? refusal(message) : found
    case .failure(let problem) where problem.topic == "url" || problem.topic == "climbing": return found
    case .success(.file), .failure: return refusal("the address to send to does not begin with https:// or http://")
    }
  }

  /// Actions that have themselves left their page go on over another, where a handler can still tell the user.
  private func canShowFailure(in run: ActionRun) -> Bool {
    run.home.page?.navigator != nil || (run.page?.navigator != nil && !node.children.isEmpty)
  }

  /// - Throws: If the screen is at fault, rather than the server or the network.
  private func request(
    for location: Location.Lookup, options: FetchOptions, from source: RequestSource, in run: ActionRun
  ) throws -> WebRequest {
    var request = WebRequest("", method: options.method, headers: options.headers, body: options.body)
    request.source = source
    // An action before this one may have changed a token.
    request.services = run.home.inheritedServices + run.editor.evaluator.ownServices
    run.home.context.problems.secrets.note(headerValues: options.headers.values.compactMap(\.self))
    switch try? location.get() {
    case .url(let url): request.url = url
    case .file(let path, _) where request.isWrite || !request.headers.isEmpty:
      throw ValueError("\(path.quoted) is a file, and only a URL takes a method or headers")
    default: break
    }
    if let fault = request.fault { throw ValueError(fault.description) }
    guard request.isWrite else { return request }
    guard !run.home.document.isRemote || run.isUserInitiated else {
      throw ValueError("a screen from the network writes only in answer to the user's tap or key")
    }
    // A second tap may have come before the first one's write began.
    guard !run.editor.isWriting(for: run.trigger) else { throw CancellationError() }
    return request
  }
}

extension StateEditor {
  /// Whether a write that an element began is under way.
  func isWriting(for element: (node: Node, scope: Scope?)?) -> Bool {
    guard let element else { return false }
    return runs.contains { run in
      run.isWriting && run.trigger?.node === element.node && evaluator.isSameElement(run.trigger?.scope, element.scope)
    }
  }
}

extension DocumentPage {
  /// Has the page in front tell of a failure that this page can no longer show.
  fileprivate func tellUser(ofFailedWrite error: any Error) {
    guard let navigator else { return }
    let title = navigator.front.translation(of: "A change was not saved")
    navigator.questions.alert(title: title, message: error.screenError?.firstError?.message)
  }
}
