import SectionalData
import SectionalScreen

// A page inherits services from the pages that led to it. It keeps those pages' models, and not what their services
// came to, so that it follows a new token, and so that a page which it has replaced still counts.
extension DocumentPage {
  /// The models whose services a new page inherits, the first page's first.
  ///
  /// - Parameter pages: The pages under it, with those that it replaces.
  static func serviceOwners(for document: ScreenDocument, over pages: [Page]) -> [DocumentPage] {
    let models = pages.compactMap { $0.model as? DocumentPage }
    guard let opener = models.last(where: { document.isRemote || !$0.document.isRemote }) else { return [] }
    // A screen from the network counts even with no service, since it passes on only what it has inherited.
    let owners =
      opener.serviceOwners + [opener].filter { $0.document.isRemote || !$0.document.program.services.isEmpty }
    // Signing in and out again must not keep every closed page.
    return owners.enumerated().filter { index, owner in
      owner.page?.navigator != nil || !owners[(index + 1)...].contains { $0.identity == owner.identity }
    }.map(\.element)
  }

  private var identity: String { ScreenDocument.identity(ofFile: document.path) }

  /// The services that the page has from the app and from other pages.
  var inheritedServices: [WebService] {
    let all = serviceOwners.reduce(context.loader.world.services) { services, owner in
      owner.document.inheriting(services) + Evaluator(owner.moment).ownServices
    }
    return document.inheriting(all)
  }

  /// All the services that cover the page's requests now.
  var services: [WebService] {
    inheritedServices + (document.program.services.isEmpty ? [] : Evaluator(moment).ownServices)
  }
}

extension ScreenDocument {
  /// Whether it never shows the value of a state in a snapshot or a message.
  package func isSecret(state name: String) -> Bool { program.secrets.contains(name) }

  /// A secret state that is an object is left out, since its other members may be a user's name and the like.
  func noteSecrets(in mask: inout SecretMask, state: [String: SourcedValue], services: [WebService]) {
    for name in program.secrets { if let text = state[name]?.value.text { mask.note(text, ofState: name) } }
    // A scheme such as 'Bearer ' is written before a token, and is no secret by itself.
    mask.note(headerValues: writtenHeaderValues.filter { $0.lowercased() != "bearer" })
    mask.note(headerValues: services.flatMap(\.headers.values).compactMap(\.self))
  }

  /// The services that it has before it runs.
  package var initialServices: [WebService] { inheriting(world.services) + Evaluator(start).ownServices }

  /// A screen from the network inherits only the services that it came from.
  func inheriting(_ services: [WebService]) -> [WebService] {
    isRemote ? services.filter { $0.covers(path) } : services
  }
}
