import SectionalCore
import SectionalData
import SectionalPlugins

/// A `<data>` as it is written, with the value that it has from the start.
struct WrittenData {
  let name: String
  let place: SourcePlace
  let source: MarkupAttribute?
  let status: MarkupAttribute?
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
    settings = element.attributes.map { "\($0.name)=\($0.value)" }
  }

  /// Reads it, if it is a plain local file.
  ///
  /// - Returns: What is doubtful in it.
  mutating func load(
    _ element: MarkupElement, options: LoadOptions, files: FileAccess, lookingFor paths: inout [String]
  ) throws(ScreenError) -> [Diagnostic] {
    value = options.data[name]
    guard value == nil else { return [] }
    override = options.dataFiles[name]
    let formats = DataFormats(options.registry)
    let written = try element[Format.dataFormat.name].map { (format) throws(ScreenError) in
      try formats.kind(named: format.value, at: format.place)
    }
    guard let text = override ?? source?.value.trimmed else {
      throw ScreenError("the data '\(name)' has no 'src', and nothing supplies it; pass --data \(name)=FILE", at: place)
    }
    format = override.flatMap(formats.kind(forFile:)) ?? written
    let (blamed, kind) = (source?.place ?? place, format ?? formats.kind(forFile: text))
    if override == nil, source != nil { try refuseAttributes(of: element, among: formats, foreignTo: kind) }
    var resolver = FileResolver(files: files, options: options)
    let found =
      override.map { .success(.file(path: $0, real: $0)) }
      ?? resolver.resolve(FileResolver.Request(subject: .data, source: text, written: blamed.path), namedAt: blamed)
    let ownPath = override ?? FileAccess.join(FileAccess.folder(of: blamed.path), text)
    let file: (path: String, real: String)? =
      if case .success(.file(let path, let real)) = found { (path, real) } else { nil }
    let isRemote = override == nil && (text.isURL || blamed.path.isURL)
    // A file may have a brace in its name.
    hasBindings = file == nil && source?.holdsBrace == true
    var warnings: [Diagnostic] = []
    if case .paged(let open)? = kind?.reader, let kind, !isRemote, !hasBindings {
      let attributes = KindElement(element, declaring: kind.declaration.attributes)
      do { store = try open(file?.real ?? ownPath, attributes) } catch { throw ScreenError(error.reason, at: place) }
      warnings = kind.review(attributes)
    } else if !isRemote, !hasBindings, (try? found.get()) != nil || files.find(ownPath, in: ".") != .outside {
      paths.append(ownPath)
    }
    isDeferred = store != nil || isRemote || hasBindings || status != nil
    guard !isDeferred else {
      value = .null
      return warnings
    }
    let (input, name) = try found.mapError { ScreenError($0.message, at: blamed) }.get().open(
      using: nil, blaming: override == nil ? blamed : nil)
    value = try formats.read(input, named: name, as: format, blaming: blamed)
    path = name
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
