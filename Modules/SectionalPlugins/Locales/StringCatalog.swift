import SectionalCore

/// The translations of one or more of Xcode's string catalogs.
public struct StringCatalog: Sendable {
  private struct Entry {
    let sourceLanguage: String
    let isTranslatable: Bool
    let messages: [String: Message]
    /// The languages that it can be shown in. The source language comes first, and so wins a tie.
    let languages: [String]

    init(sourceLanguage: String, isTranslatable: Bool, messages: [String: Message]) {
      self.sourceLanguage = sourceLanguage
      self.isTranslatable = isTranslatable
      self.messages = messages
      languages = [sourceLanguage] + messages.keys.filter { $0 != sourceLanguage }.sorted()
    }
  }

  private var entries: [String: Entry] = [:]

  /// Creates a catalog with no strings.
  public init() {}

  /// Reads the JSON of an `.xcstrings` file.
  public init(_ json: DataValue) throws(ValueError) {
    guard case .text(let source)? = json["sourceLanguage"], case .object(let strings)? = json["strings"] else {
      throw ValueError("it has no 'sourceLanguage' or no 'strings', as an .xcstrings file does")
    }
    for (key, entry) in strings {
      var messages: [String: Message] = [:]
      if case .object(let localizations)? = entry["localizations"] {
        for (language, unit) in localizations {
          do { messages[language] = try Message(unit) } catch {
            throw ValueError("'\(key)' in \(language) \(error.advice ?? "")")
          }
        }
      }
      entries[key] = Entry(
        sourceLanguage: source, isTranslatable: entry["shouldTranslate"] != false, messages: messages)
    }
  }

  /// Adds another's strings. Where both have a key, the other's stands.
  public mutating func merge(_ other: StringCatalog) { entries.merge(other.entries) { $1 } }

  /// The keys, in ascending order.
  public var keys: [String] { entries.keys.sorted() }

  /// The languages that it has any string in, in ascending order.
  public var languages: [String] { Set(entries.values.flatMap(\.languages)).sorted() }

  /// Whether it has a key.
  public func contains(_ key: String) -> Bool { entries[key] != nil }

  /// Whether a reader of a language would get a key's text in a foreign source language, though it should be translated.
  package func lacksTranslation(of key: String, into language: String, by localizer: any Localizer) -> Bool {
    guard let entry = entries[key], entry.isTranslatable,
      entry.sourceLanguage.primaryLanguage != language.primaryLanguage
    else { return false }
    let closest = localizer.language(closestTo: language, among: entry.languages)
    return closest == nil || closest == entry.sourceLanguage
  }

  /// Whether two texts are the key or translations of one string that takes no arguments.
  package func areTranslations(_ text: String, _ other: String) -> Bool {
    entries.contains { key, entry in
      let texts = [key] + entry.messages.values.compactMap { if case .format(let text, _) = $0 { text } else { nil } }
      return texts.contains(text) && texts.contains(other)
    }
  }

  /// A key's text with its placeholders filled and its plural picked. With no translation it is that of the source
  /// language, or else the key itself.
  ///
  /// - Throws: If a placeholder has no argument, or one of the wrong type.
  public func text(for key: String, _ arguments: DataValue..., by localizer: any Localizer) throws -> String {
    try phrase(for: key, arguments: arguments, by: localizer).text
  }

  /// A key's text, with the bytes that each argument brought.
  package func phrase(for key: String, arguments: [DataValue], by localizer: any Localizer) throws -> (
    text: String, isolates: [Range<Int>]
  ) {
    let entry = entries[key]
    let source = entry?.sourceLanguage ?? "en"
    let language =
      localizer.language.flatMap { localizer.language(closestTo: $0, among: entry?.languages ?? [source]) } ?? source
    var writer = MessageWriter(
      arguments: arguments, source: entry?.messages[source] ?? .format(key), language: language, localizer: localizer)
    try writer.write(entry?.messages[language] ?? .format(key))
    return (writer.text, writer.isolates)
  }
}
