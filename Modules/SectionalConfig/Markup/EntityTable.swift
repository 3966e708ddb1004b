#if XML
  import CLibXML2

  /// The entities of XML data: HTML's, and the plain texts that its DOCTYPE declares.
  ///
  /// libxml2 learns of entities only from this table. None of them names a file or another entity, and their total length is
  /// limited, so a file can neither read another nor expand without bound.
  final class EntityTable {
    /// The number of bytes that all references together may expand to.
    let limit: Int
    /// Stands in for every parameter entity, since the declarations that those bring are not loaded.
    let blankParameter: xmlEntityPtr?
    /// The document exists only to own the entities.
    private let document: xmlDocPtr?
    private var expandedLength: Int = 0

    init(fileSize: Int) {
      limit = 1_000_000 + 4 * fileSize
      document = xmlNewDoc(nil)
      xmlCreateIntSubset(document, "data", nil, nil)
      blankParameter = xmlAddDocEntity(document, "blank", Int32(XML_INTERNAL_PARAMETER_ENTITY.rawValue), nil, nil, " ")
    }

    deinit { xmlFreeDoc(document) }

    /// Takes a declaration from the DOCTYPE, and returns false if it is not safe to use.
    func declare(_ name: UnsafePointer<xmlChar>?, type: xmlEntityType, text: UnsafePointer<xmlChar>?) -> Bool {
      let isParameter = type == XML_INTERNAL_PARAMETER_ENTITY || type == XML_EXTERNAL_PARAMETER_ENTITY
      guard !isParameter, xmlGetDocEntity(document, name) == nil else { return true }
      guard type == XML_INTERNAL_GENERAL_ENTITY, let text = text.map({ String(cString: $0) }),
        !text.utf8.contains(where: "&<".utf8.contains)
      else { return false }
      return add(name, text: text) != nil
    }

    /// Returns the entity for a reference, or nil past the limit. An unknown name stays as it is written, as in a browser.
    func use(_ name: UnsafePointer<xmlChar>) -> xmlEntityPtr? {
      let entity =
        xmlGetDocEntity(document, name)
        ?? add(name, text: htmlEntityLookup(name).map { "&#\($0.pointee.value);" } ?? "&#38;\(String(cString: name));")
      expandedLength += Int(entity?.pointee.length ?? 0)
      return expandedLength <= limit ? entity : nil
    }

    private func add(_ name: UnsafePointer<xmlChar>?, text: String) -> xmlEntityPtr? {
      xmlAddDocEntity(document, name, Int32(XML_INTERNAL_GENERAL_ENTITY.rawValue), nil, nil, text)
    }
  }
#endif
