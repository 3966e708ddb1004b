import SectionalCore
import SectionalData
import SectionalPlugins

/// A `<data>` as it is written, with the value that it has from the start.
struct WrittenData {
  let name: String
  let place: SourcePlace
  let source: MarkupAttribute?
  let status: MarkupAttribute?
  let headers: MarkupAttribute?
  let debounce: Duration
  let mayFailSilently: Bool
  /// All its attributes, which tell one load from another.
  let settings: [String]
  /// Nil if it could not be read.
  private(set) var value: DataValue?
  /// The file that the value was read from, and the one that the options give in place of its own.
  private(set) var path: String?
  private(set) var override: String?
  private(set) var format: DataSourceKind?
  private(set) var store: (any RecordSource)?
  private(set) var hasBindings: Bool = false
  /// Whether it is loaded only once the state is known.
  private(set) var isDeferred: Bool = false

  init(_ element: MarkupElement, named name: String) {
    self.name = name
    place = element.place
    source = element[Format.dataSource.name]
    status = element[Format.dataStatus.name]
    headers = element[RequestFormat.headers.name]
    debounce =
      element[RequestFormat.debounce.name].flatMap { try? AttributeType<Duration>.seconds.parse($0.value) } ?? .zero
    mayFailSilently = element[RequestFormat.mayFailSilently.name] != nil
    settings = element.attributes.map { "\($0.name)=\($0.value)" }
  }

  /// Reads it if it is a plain local file, and otherwise readies it to be loaded later.
  ///
  /// - Returns: What is doubtful in it.
  mutating func load(
    _ element: MarkupElement, options: LoadOptions, files: FileAccess, lookingFor paths: inout [String]
  ) throws(ScreenError) -> [Diagnostic] {
    value = options.data[name]
    guard value == nil else { return [] }
    override = options.dataFiles[name]
    guard let text = override ?? source?.value.trimmed else {
      throw ScreenError(
        "the data '\(name)' has no 'src', and nothing supplies it", at: place, cause: .dataNotSupplied(name))
    }
    let formats = DataFormats(options.registry)
    let written = try element[Format.dataFormat.name].map { (format) throws(ScreenError) in
      try formats.kind(named: format.value, at: format.place)
    }
    format = override.flatMap(formats.kind(forFile:)) ?? written
    let (blamed, kind) = (source?.place ?? place, format ?? formats.kind(forFile: text))
    if override == nil { try refuseAttributes(of: element, among: formats, foreignTo: kind) }

    let origin = origin(of: text, namedAt: blamed, options: options, files: files)
    if case .pattern = origin { hasBindings = true }
    guard case .file(let ownPath, let found) = origin else { return deferLoading() }
    if let headers, override == nil {
      throw ScreenError("'headers' are for a URL, and this data is a file", at: headers.place)
    }
    if let kind, case .paged(let open) = kind.reader {
      let attributes = KindElement(element, declaring: kind.declaration.attributes)
      do { store = try open(ownPath, attributes) } catch { throw ScreenError(error, at: place) }
      return deferLoading(noting: kind.review(attributes))
    }
    if override != nil || files.find(ownPath, in: ".") != .outside { paths.append(ownPath) }
    guard status == nil else { return deferLoading() }
    guard case .file(let shown, let real) = try found.require(at: blamed) else { return deferLoading() }
    let input = try Input(path: shown, real: real, reportingAt: override == nil ? blamed : nil)
    value = try formats.read(input, as: format, reportingAt: blamed)
    path = shown
    return []
  }

  private enum Origin {
    case file(path: String, Location.Lookup)
    case network
    case pattern
  }

  private func origin(of text: String, namedAt place: SourcePlace, options: LoadOptions, files: FileAccess) -> Origin {
    if let override { return .file(path: override, .success(.file(path: override, real: override))) }
    guard !text.isURL, !place.path.isURL else { return source?.holdsBrace == true ? .pattern : .network }
    var resolver = FileResolver(files: files, options: options)
    let found = resolver.resolve(
      FileResolver.Request(subject: .data, source: text, written: place.path), namedAt: place)
    // A file may have a brace in its name.
    if case .failure = found, source?.holdsBrace == true { return .pattern }
    return .file(path: FileAccess.join(FileAccess.folder(of: place.path), text), found)
  }

  private mutating func deferLoading(noting warnings: [Diagnostic] = []) -> [Diagnostic] {
    isDeferred = true
    value = .null
    return warnings
  }

  private func refuseAttributes(of element: MarkupElement, among formats: DataFormats, foreignTo kind: DataSourceKind?)
    throws(ScreenError)
  {
    for attribute in element.attributes
    where kind?.declaration.attributes.contains(where: { $0.name == attribute.name }) != true {
      guard let owner = formats.kinds.last(where: { $0.declaration.attributes.contains { $0.name == attribute.name } })
      else { continue }
      throw ScreenError(
        "'\(attribute.name)' is for format=\"\(owner.declaration.name)\", and this data is not that",
        at: attribute.place)
    }
  }
}

extension KindElement {
  /// The valid attributes of an element that takes no bindings.
  fileprivate init(_ element: MarkupElement, declaring attributes: [AnyAttribute]) {
    let values = attributes.compactMap { attribute in
      element[attribute.name].flatMap { try? attribute.parse($0.value) }.map { (name: attribute.name, value: $0) }
    }
    self.init(name: element.name, place: element.place, values: values, text: "", children: [], parts: [])
  }
}
