import SectionalCore

/// All that decides which file a `src` names.
struct FileRequest: Hashable {
  var source: String
  var isImage: Bool
  /// The file that the path came from, and the one with the attribute.
  var origin: SourceFile?
  var written: SourceFile
}

extension Expander {
  /// The real path of a file that a value names. For an image that cannot be had, empty text, which draws a placeholder.
  func file(_ source: String, isImage: Bool, origin: Scope.Origin, attribute: Int) -> String? {
    guard !source.isEmpty || !isImage else { return nil }
    guard !isImage || program.options.findsImages else { return source }
    let request = FileRequest(
      source: source, isImage: isImage, origin: origin.file,
      written: .markup(markup.file(ofAttribute: attribute)))
    switch fileLookups[request] ?? lookUp(request, namedAt: origin.attribute ?? attribute) {
    case .found(let path, let real):
      return isImage ? real : path
    case .outside:
      report(origin, topic: "outside", program.files.outsideMessage(source))
    case .missing where source.isURL:
      let cure = isImage ? "; map its prefix to a folder with --map-url PREFIX=FOLDER" : ""
      report(
        origin, severity: isImage ? .warning : .error, topic: "url",
        "there is no local file for \(source.quoted), and nothing is read from the network\(cure)")
    case .missing:
      report(
        origin, severity: isImage ? .warning : .error, topic: "missing",
        "there is no \(isImage ? "image" : "screen") file \(source.quoted)")
    }
    return isImage ? "" : nil
  }

  /// Looks for a file that was not asked for before, and records it among those that the screen depends on.
  private func lookUp(_ request: FileRequest, namedAt attribute: Int) -> FileAccess.Lookup {
    // A path is relative to the file that holds it. Data is often written for the screen, so that is tried next.
    let folders = [request.origin, request.written].compactMap { $0.map(program.folder(of:)) }
    let lookup = find(request.source, in: folders, isImage: request.isImage)
    fileLookups[request] = lookup
    if case .found(let path, let real) = lookup {
      if request.isImage { images[real] = images[real] ?? attribute } else { screens.insert(path) }
    } else if lookup == .missing, request.isImage, !request.source.isURL {
      missingImages.insert(FileAccess.join(folders[0], request.source))
    }
    return lookup
  }

  private func find(_ source: String, in folders: [String], isImage: Bool) -> FileAccess.Lookup {
    guard source.isURL else {
      let lookups = folders.map { program.files.find(source, in: $0) }
      return lookups.first { $0 != .missing && $0 != .outside } ?? lookups[lookups.count - 1]
    }
    guard isImage,
      let (prefix, folder) = program.options.urlFolders.filter({ source.hasPrefix($0.key) }).max(by: {
        $0.key.count < $1.key.count
      })
    else { return .missing }
    let path = source.dropFirst(prefix.count).prefix { $0 != "?" && $0 != "#" }.drop { $0 == "/" }
    return FileAccess(roots: [folder]).find(FileAccess.decodingPercents(String(path)), in: folder)
  }
}
